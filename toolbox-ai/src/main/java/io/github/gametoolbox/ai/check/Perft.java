package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.ObjIntConsumer;

/**
 * Counts lines of play and positions. Held against published counts, or against a plainer version of the same game, they
 * find a missing move or a wrong end, which no checker can know of.
 *
 * <p>The work grows exponentially with the depth. Each method throws {@link IllegalArgumentException} unless the depth is
 * from 0 to {@link Score#MAX_PLIES}, and {@link CancellationException} if the thread is interrupted.
 */
public final class Perft {
    private record Step<S>(S state, int ply) {}

    private Perft() {}

    /**
     * Counts the sequences of exactly so many moves: perft, as in chess. A game that ends sooner does not count.
     *
     * @param start where they begin
     * @param plies their length
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the count
     */
    public static <S extends GameState<S, M>, M> long lines(S start, int plies) {
        return lines(Rules.<S, M>of(start), plies);
    }

    /**
     * Counts the games of up to so many moves by how they end.
     *
     * @param start where they begin
     * @param plies their greatest length
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return an unmodifiable map with the count of each outcome that occurs; {@link Outcome#ONGOING} for games cut short
     */
    public static <S extends GameState<S, M>, M> Map<Outcome, Long> outcomes(S start, int plies) {
        Map<Outcome, Long> counts = new LinkedHashMap<>();
        forEachLeaf(Rules.<S, M>of(start), plies, (state, ply) -> counts.merge(state.outcome(), 1L, Long::sum));
        return Collections.unmodifiableMap(counts);
    }

    /**
     * Counts the states, distinct by {@code equals}, after exactly so many moves. It holds those of two plies in memory,
     * and throws {@link IllegalStateException} if they do not fit in the heap.
     *
     * @param start where the moves begin
     * @param plies the number of moves
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the count, finished games included
     */
    public static <S extends GameState<S, M>, M> long positions(S start, int plies) {
        return positions(Rules.<S, M>of(start), plies);
    }

    /**
     * Counts as {@link #lines(GameState, int)} does, in a game of either kind. Each outcome that chance lists is one move.
     *
     * @param rules the game
     * @param plies the number of moves
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the count
     */
    public static <S, M> long lines(Rules<S, M> rules, int plies) {
        long[] count = {0};
        forEachLeaf(rules, plies, (state, ply) -> count[0] += ply == plies ? 1 : 0);
        return count[0];
    }

    /**
     * Counts as {@link #positions(GameState, int)} does, in a game of either kind. Each outcome that chance lists is one move.
     *
     * @param rules the game
     * @param plies the number of moves
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the count
     */
    public static <S, M> long positions(Rules<S, M> rules, int plies) {
        checkPlies(plies);
        Heap heap = new Heap();
        Set<S> layer = Set.of(rules.start(new Dice(0)));
        for (int ply = 0; ply < plies; ply++) {
            Set<S> next = new HashSet<>();
            for (S state : layer) {
                checkInterrupt();
                heap.requireRoomBeyond((long) layer.size() + next.size());
                rules.turn(state).moves().forEach(move -> next.add(rules.play(state, move)));
            }
            layer = next;
        }
        return layer.size();
    }

    private static <S, M> void forEachLeaf(Rules<S, M> rules, int plies, ObjIntConsumer<S> leaf) {
        checkPlies(plies);
        Deque<Step<S>> open = new ArrayDeque<>();
        open.push(new Step<>(rules.start(new Dice(0)), 0));
        while (!open.isEmpty()) {
            checkInterrupt();
            Step<S> step = open.pop();
            List<M> moves =
                    step.ply == plies ? List.of() : rules.turn(step.state).moves();
            if (moves.isEmpty()) {
                leaf.accept(step.state, step.ply);
            }
            moves.forEach(move -> open.push(new Step<>(rules.play(step.state, move), step.ply + 1)));
        }
    }

    private static void checkPlies(int plies) {
        if (plies < 0 || plies > Score.MAX_PLIES) {
            throw new IllegalArgumentException("plies must be from 0 to " + Score.MAX_PLIES + ", but was " + plies);
        }
    }

    private static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The thread was interrupted before the count was done.");
        }
    }
}
