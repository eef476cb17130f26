package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Spread;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up the games of a {@link Playtest}. */
final class PlaytestCounts {
    private final int[] wins;
    private final Spread lengths = new Spread();

    /** The mean number of legal moves in a turn, for each game that had a turn. */
    private final Spread widths = new Spread();

    private final Set<Long> paths = new HashSet<>();
    private int draws;
    private int unfinished;
    private boolean hasLuck;
    private @Nullable Standing ofTheStronger;

    /** How many games had each length. */
    final SortedMap<Integer, Integer> gamesByLength = new TreeMap<>();

    /** The number of legal moves in the first turn, in the second, and so on. */
    final List<Spread> widthsByTurn = new ArrayList<>();

    PlaytestCounts(int seats) {
        wins = new int[seats];
    }

    void count(PlayedGame game, @Nullable Standing set) {
        List<Integer> choices = game.choices();
        lengths.add(choices.size());
        gamesByLength.merge(choices.size(), 1, Integer::sum);
        choices.stream().mapToInt(Integer::intValue).average().ifPresent(widths::add);
        for (int turn = 0; turn < choices.size(); turn++) {
            if (turn == widthsByTurn.size()) {
                widthsByTurn.add(new Spread());
            }
            widthsByTurn.get(turn).add(choices.get(turn));
        }
        game.winners().forEach(seat -> wins[seat]++);
        unfinished += game.isOver() ? 0 : 1;
        draws += game.isOver() && game.winners().isEmpty() && seats() > 1 ? 1 : 0;
        hasLuck |= game.hadLuck();
        if (!hasLuck) {
            paths.add(game.path());
        }
        if (set != null) {
            ofTheStronger = ofTheStronger == null ? set : new Standing(ofTheStronger, set);
        }
    }

    int seats() {
        return wins.length;
    }

    int games() {
        return (int) lengths.count();
    }

    /** Without luck, a game that comes again shows only that the player lacks variety. It is no further sample. */
    int samples() {
        return hasLuck ? games() : paths.size();
    }

    Figure wins(int seat) {
        return share(wins[seat]);
    }

    Figure draws() {
        return share(draws);
    }

    Figure unfinished() {
        return share(unfinished);
    }

    Figure moves() {
        return mean(lengths);
    }

    Figure choices() {
        return mean(widths);
    }

    Optional<Figure> skill() {
        return Optional.ofNullable(ofTheStronger).map(standing -> Figure.share(standing.winRate(), samples()));
    }

    private Figure share(int count) {
        return Figure.share((double) count / games(), samples());
    }

    private Figure mean(Spread counts) {
        return Figure.count(counts.mean(), samples() > 1 ? counts.error(samples()) : Double.POSITIVE_INFINITY);
    }
}
