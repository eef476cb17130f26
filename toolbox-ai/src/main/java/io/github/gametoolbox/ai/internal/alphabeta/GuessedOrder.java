package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order of the moves at one ply of a selective search:
 *
 * <ol>
 *   <li>the table's hint;
 *   <li>the moves with a priority, highest first;
 *   <li>the killers: the last two moves that caused a cut-off at this ply;
 *   <li>the other moves, by their {@link History};
 *   <li>the moves with a priority below zero.
 * </ol>
 *
 * <p>If the user orders the moves, that order takes the place of killers and history. Most nodes need only their first few
 * moves, so the moves are picked one at a time, and none is ranked until the hint has failed.
 */
final class GuessedOrder<S, M> {
    /** A move's history stays within this either way, so that recent cut-offs count for more than old ones. */
    static final int MAX_HISTORY = 1 << 12;

    private static final long KILLER = MAX_HISTORY + 1;
    private static final long PRIORITY = KILLER + 1;
    private static final long HINT = PRIORITY + Integer.MAX_VALUE + 1;

    /** A move's rank and its index share a long, so that the best move has the lowest number. */
    private static final int INDEX_BITS = 30;

    private final Guesses<S, M> guesses;
    private final History<M> history;
    private @Nullable M killer;
    private @Nullable M olderKiller;

    /** The moves of the current node. Those that have been picked come first, in that order. */
    private long[] ranked = {};

    private int[] indices = {};
    private int picked;
    private int hint;
    private boolean byHistory;

    GuessedOrder(Guesses<S, M> guesses, History<M> history) {
        this.guesses = guesses;
        this.history = history;
    }

    /** Starts on a node with so many moves, and gives the array that {@link #pick} fills with their indices. */
    int[] start(int size, int hint, boolean byHistory) {
        if (indices.length < size) {
            ranked = new long[2 * size];
            indices = new int[2 * size];
        }
        this.picked = 0;
        this.hint = hint < size ? hint : Entry.NO_HINT; // It may come from another state with the same hash.
        this.byHistory = byHistory;
        return indices;
    }

    /** Chooses the best of the moves that are left. */
    void pick(Node<S> node, List<M> moves) {
        int firstRanked = hint == Entry.NO_HINT ? 0 : 1;
        if (picked < firstRanked) {
            ranked[0] = -HINT << INDEX_BITS | hint;
        } else {
            if (picked == firstRanked) {
                rankTheRest(node, moves);
            }
            bringBestForward(moves.size());
        }
        indices[picked] = (int) ranked[picked] & ((1 << INDEX_BITS) - 1);
        picked++;
    }

    private void rankTheRest(Node<S> node, List<M> moves) {
        int place = picked;
        for (int index = 0, size = moves.size(); index < size; index++) {
            if (index != hint) {
                ranked[place++] = -rank(node, moves.get(index)) << INDEX_BITS | index;
            }
        }
    }

    private long rank(Node<S> node, M move) {
        int priority = guesses.priority(node.state, move);
        if (priority != 0) {
            return priority > 0 ? PRIORITY + priority : priority - KILLER;
        }
        if (!byHistory) {
            return 0;
        }
        return move.equals(killer) ? KILLER + 1 : move.equals(olderKiller) ? KILLER : history.of(move, node.side);
    }

    private void bringBestForward(int size) {
        int best = picked;
        for (int place = picked + 1; place < size; place++) {
            best = ranked[place] < ranked[best] ? place : best;
        }
        long displaced = ranked[picked];
        ranked[picked] = ranked[best];
        ranked[best] = displaced;
    }

    /** Whether the move that was picked last is neither the hint nor a killer, and has no priority above zero. */
    boolean isOrdinary() {
        return lastRank() < KILLER;
    }

    /** The history of that move, if it is ordinary. One that the user puts last has the worst. */
    int history() {
        return (int) Math.max(lastRank(), -MAX_HISTORY);
    }

    private long lastRank() {
        return -(ranked[picked - 1] >> INDEX_BITS);
    }

    /** Learns from a frame whose best move caused a cut-off. The moves that were tried before it lose history. */
    void learn(Frame<S, M> frame) {
        Node<S> node = frame.node;
        M best = frame.moves.get(frame.bestIndex);
        if (!byHistory || guesses.priority(node.state, best) > 0) {
            return;
        }
        if (!best.equals(killer)) {
            olderKiller = killer;
            killer = best;
        }
        int bonus = MAX_HISTORY / 32 * Math.min(frame.depth, 10);
        for (int place = 0; place < picked; place++) {
            M move = frame.moves.get(indices[place]);
            if (guesses.priority(node.state, move) == 0) {
                int count = history.of(move, node.side);
                int change = indices[place] == frame.bestIndex ? bonus : -bonus;
                history.set(move, node.side, count + change - count * bonus / MAX_HISTORY);
            }
        }
    }
}
