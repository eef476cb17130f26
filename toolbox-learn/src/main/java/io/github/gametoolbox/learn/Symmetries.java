package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Playout.Game;
import io.github.gametoolbox.learn.Trace.Replay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds out from games which symmetries hold. If a symmetry leaves the start as it is, then the mirror image of each game must
 * be a game too, with the same result, and that is tried.
 *
 * <p>Of one that changes the start, as a quarter turn does in Reversi, play can prove nothing. It is used only if the user names
 * it, and if the mirror images of the moves are moves that play makes too.
 */
record Symmetries<S>(Plan<S> plan, Rules<S, ?> rules, Meter meter) {
    /** Moves that change more cells are too rare to be met twice. */
    private static final int MOST_CHANGED_CELLS = 3;

    /** @throws IllegalArgumentException if the games refute a symmetry that the user has named */
    Board find(List<Game<S>> games) {
        Board named = plan.board();
        Board found = new Board(plan.width, plan.height, List.of());
        // The user's own come first, so that a refusal names one of them if it can.
        Set<Symmetry> all = new LinkedHashSet<>(plan.symmetries);
        all.addAll(named.possible());
        for (Symmetry symmetry : all) {
            if (found.has(symmetry)) {
                continue;
            }
            int[] image = named.image(symmetry);
            if (!keepsStart(image)) {
                found = named.has(symmetry) && mapsMovesToMoves(games, image) ? found.with(symmetry) : found;
                continue;
            }
            Replay replay = mirror(games, image, plan.features);
            if (replay == Replay.POSSIBLE || (replay == Replay.UNDECIDED && named.has(symmetry))) {
                found = found.with(symmetry);
            } else if (named.has(symmetry) && mirror(games, image, firstSeat()) == Replay.IMPOSSIBLE) {
                throw new IllegalArgumentException(symmetry + " is no symmetry of this game: the mirror image of a game"
                        + " has other moves, other numbers or another result. Leave it out of withSymmetries"
                        + (plan.symmetries.contains(symmetry)
                                ? "."
                                : ", where it follows from " + plan.symmetries + "."));
            }
        }
        return found;
    }

    /** The board without the symmetries that later games refute, or the same board if they refute none. */
    Board review(Board board, List<Game<S>> games) {
        Board kept = new Board(plan.width, plan.height, List.of());
        boolean isRefuted = false;
        for (Symmetry symmetry : board.symmetries()) {
            int[] image = board.image(symmetry);
            if (!kept.has(symmetry) && keepsStart(image)) {
                boolean holds = mirror(games, image, plan.features) != Replay.IMPOSSIBLE;
                kept = holds ? kept.with(symmetry) : kept;
                isRefuted |= !holds;
            }
        }
        return isRefuted ? kept : board;
    }

    /** Features may turn the board for each seat, so that one symmetry looks like another to the next seat. */
    private Features<S> firstSeat() {
        return (state, seat) -> plan.features.of(state, 0);
    }

    private boolean keepsStart(int[] image) {
        int[] numbers = numbers(plan.start, 0);
        return Arrays.equals(numbers, Board.turn(numbers, image));
    }

    private Replay mirror(List<Game<S>> games, int[] image, Features<S> features) {
        Features<S> turned = (state, seat) -> Board.turn(features.of(state, seat), image);
        for (Trace trace : Trace.of(games, rules, turned, Tuning.MIRRORED_GAMES, Tuning.MIRRORED_PLIES)) {
            Replay replay = trace.replay(rules, features, meter);
            if (replay != Replay.POSSIBLE) {
                return replay;
            }
        }
        return Replay.POSSIBLE;
    }

    /** A move is known by who makes it and what it changes. Its image must be met at least half as often as it is met again. */
    private boolean mapsMovesToMoves(List<Game<S>> games, int[] image) {
        Map<Long, Integer> met = new HashMap<>();
        List<long[]> moves = new ArrayList<>();
        for (Game<S> game : games) {
            for (int ply = 1; ply < game.length(); ply++) {
                int mover = rules.mover(game.state(ply - 1));
                int[] before = numbers(game.state(ply - 1), Math.max(0, mover));
                int[] after = numbers(game.state(ply), Math.max(0, mover));
                long[] moveAndImage = {mover, mover};
                int changed = 0;
                for (int cell = 0; cell < image.length; cell++) {
                    if (before[cell] != after[cell]) {
                        changed++;
                        moveAndImage[0] += Hashes.of(cell, before[cell] << 8 | after[cell]);
                        moveAndImage[1] += Hashes.of(image[cell], before[cell] << 8 | after[cell]);
                    }
                }
                if (changed > 0 && changed <= MOST_CHANGED_CELLS) {
                    met.merge(moveAndImage[0], 1, Integer::sum);
                    moves.add(moveAndImage);
                }
            }
        }
        long again =
                moves.stream().filter(move -> met.getOrDefault(move[0], 0) > 1).count();
        return 2 * moves.stream().filter(move -> met.containsKey(move[1])).count() >= again;
    }

    private int[] numbers(S state, int seat) {
        return Viewer.numbers(plan.features, state, seat, 0);
    }
}
