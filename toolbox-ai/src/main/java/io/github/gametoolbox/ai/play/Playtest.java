package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a designer wants to know of a game: whether it is fair, how long it takes, and how much there is to choose from. It comes from
 * {@link Arena#playtest}, in which one player has every seat and no opening is random.
 *
 * <p>A seat wins if nobody gets more and somebody gets less, so partners both win. If all get the same, it is a draw. In a game for
 * one, a payoff above 0 wins.
 */
public final class Playtest {

    private final int games;
    private final int[] wins;
    private final Spread lengths = new Spread();

    /** The mean number of legal moves in a turn, for each game that had a turn. */
    private final Spread widths = new Spread();

    private int draws;
    private int unfinished;

    /** Whether any game was not the same as the first. */
    private boolean varies;

    <S, M> Playtest(Rules<S, M> rules, Rotation<S, M> players, int games, long seed) {
        if (games < 1) {
            throw new IllegalArgumentException("A playtest needs at least 1 game, but got " + games);
        }
        this.games = games;
        wins = new int[rules.seats()];
        SplitMix seeds = new SplitMix(seed);
        List<?> first = null;
        for (int game = 0; game < games; game++) {
            Round<S, M> start = Round.of(rules, seeds.nextLong());
            Round<S, M> end = players.game(start, 0);
            List<?> whole = List.of(start.state(), end.moves());
            first = first == null ? whole : first;
            varies |= !whole.equals(first);
            count(end);
        }
    }

    private <S, M> void count(Round<S, M> end) {
        int[] choices = end.steps().stream()
                .filter(step -> step.seat != Rules.CHANCE)
                .mapToInt(step -> end.rules().turn(step.before).moves().size())
                .toArray();
        lengths.add(choices.length);
        Arrays.stream(choices).average().ifPresent(widths::add);
        if (!end.turn().isOver()) {
            unfinished++;
        } else if (wins.length > 1
                && IntStream.range(0, wins.length)
                        .allMatch(seat -> ScoreCard.of(end, seat).draws() > 0)) {
            draws++;
        } else {
            Arrays.setAll(wins, seat -> wins[seat] + 1 - ScoreCard.of(end, seat).losses());
        }
    }

    /** One game that was played again and again is only one sample. */
    private Figure share(int count) {
        return Figure.share((double) count / games, varies ? games : 1);
    }

    private Figure mean(Spread counts) {
        return Figure.count(counts.mean(), varies ? counts.error() : Double.POSITIVE_INFINITY);
    }

    /**
     * Says how often a seat won.
     *
     * @param seat the seat; {@code Side.FIRST} has seat 0
     * @return a share from 0 to 1, with its interval
     * @throws IllegalArgumentException if there is no such seat
     */
    public Figure wins(int seat) {
        if (seat < 0 || seat >= wins.length) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ". The seats go from 0 to " + (wins.length - 1) + ".");
        }
        return share(wins[seat]);
    }

    /** {@return the share of the games that were drawn} */
    public Figure draws() {
        return share(draws);
    }

    /** {@return the share of the games that were stopped at the arena's limit of plies} They are neither won nor drawn. */
    public Figure unfinished() {
        return share(unfinished);
    }

    /** {@return how many moves the seats made in a game} Those of chance do not count. */
    public Figure moves() {
        return mean(lengths);
    }

    /** {@return how many legal moves there were in a turn} */
    public Figure choices() {
        return mean(widths);
    }

    /**
     * Gives the value of {@link #wins}.
     *
     * @param seat the seat
     * @return a share from 0 to 1
     */
    public double winShare(int seat) {
        return wins(seat).value();
    }

    /** {@return the value of {@link #draws}} */
    public double drawShare() {
        return draws().value();
    }

    /** {@return the value of {@link #moves}} */
    public double meanMoves() {
        return moves().value();
    }

    /** {@return a few plain sentences, each on a line of its own} */
    @Override
    public String toString() {
        StringBuilder words = new StringBuilder("In " + games + (games == 1 ? " game" : " games"));
        for (int seat = 0; seat < wins.length; seat++) {
            words.append(", seat " + seat + " won " + wins(seat).inPercent());
        }
        words.append(wins.length > 1 ? ".\nDraws: " + draws().inPercent() + "." : ".");
        words.append(unfinished > 0 ? "\nUnfinished: " + unfinished().inPercent() + "." : "");
        words.append("\nA game had " + moves() + " moves, and a turn " + choices() + " choices.");
        return words
                + (varies || games == 1
                        ? ""
                        : "\nAll games were the same, and count as one. Let the player vary its moves.");
    }
}
