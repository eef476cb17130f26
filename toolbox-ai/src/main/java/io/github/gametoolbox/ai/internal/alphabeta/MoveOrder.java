package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The order of the moves at one ply:
 *
 * <ol>
 *   <li>the table's hint;
 *   <li>the moves with a priority, highest first;
 *   <li>the ordinary moves, by their {@link History}, which takes in their place in the user's list;
 *   <li>the moves with a priority below zero, which count as ordinary too.
 * </ol>
 *
 * <p>Most nodes need only their first few moves. So the moves are picked one at a time, and each of these stages is ranked
 * only when the one before has failed.
 */
final class MoveOrder<S, M> {
    /** A move's rank and its index share a long, so that the best move has the lowest number. */
    private static final int INDEX_BITS = 30;

    private static final long PUT_LAST = -8L * History.MOST;

    private final History<M> history;
    private final @Nullable AlphaBetaHeuristics<S, M> heuristics;
    private @Nullable MoveOrder<S, M> below;

    /** The moves of the current node. Those that have been picked come first, in that order. */
    private long[] ranked = {};

    /** By index, the number under which the history counts a move, or {@link History#UNCOUNTED}. */
    private int[] numbers = {};

    private int size;
    private int hint;
    private int picked;
    private @Nullable M previous;

    /** The place of the first ordinary move, or -1 until the priorities have been asked for. */
    private int firstOrdinary;

    MoveOrder(History<M> history, @Nullable AlphaBetaHeuristics<S, M> heuristics) {
        this.history = history;
        this.heuristics = heuristics;
    }

    /** The order for the next ply. */
    MoveOrder<S, M> below() {
        if (below == null) {
            below = new MoveOrder<>(history, heuristics);
        }
        return below;
    }

    /** Starts on a node with so many moves, and with the move that led there if that is to count. */
    void start(int size, int hint, @Nullable M previous) {
        if (ranked.length < size) {
            ranked = new long[2 * size];
            numbers = new int[2 * size];
        }
        this.size = size;
        this.hint = hint < size ? hint : Entry.NO_HINT; // It may come from another state with the same hash.
        this.previous = previous;
        this.picked = 0;
        this.firstOrdinary = -1;
    }

    boolean isNextOrdinary(S state, List<M> moves) {
        if (picked == 0 && hint != Entry.NO_HINT) {
            return false;
        }
        if (firstOrdinary < 0) {
            rankByPriority(state, moves);
        }
        return picked >= firstOrdinary;
    }

    /** Gives the index of the best move that is left. Without {@code byHistory}, the ordinary ones keep their order. */
    int pick(Node<S, M> node, List<M> moves, boolean byHistory) {
        if (isNextOrdinary(node.state, moves) && picked == firstOrdinary && byHistory) {
            rankByHistory(node.side, moves);
        }
        if (firstOrdinary < 0) {
            ranked[0] = hint;
        } else {
            bringBestForward(picked < firstOrdinary ? firstOrdinary : size);
        }
        return index(picked++);
    }

    private void rankByPriority(S state, List<M> moves) {
        firstOrdinary = picked;
        int back = size;
        for (int index = 0; index < size; index++) {
            if (index != hint) {
                long priority = priority(state, moves.get(index));
                numbers[index] = History.UNCOUNTED;
                ranked[priority > 0 ? firstOrdinary++ : --back] =
                        entry(priority < 0 ? PUT_LAST + priority : priority, index);
            }
        }
    }

    private int priority(S state, M move) {
        return heuristics == null ? 0 : heuristics.priority(state, move);
    }

    private void rankByHistory(int side, List<M> moves) {
        int before = numberOfPrevious(side);
        for (int place = picked; place < size; place++) {
            if (rank(place) == 0) {
                int index = index(place);
                numbers[index] = history.number(moves.get(index), side);
                ranked[place] = entry(history.of(numbers[index], before, index), index);
            }
        }
    }

    private int numberOfPrevious(int side) {
        return previous == null ? History.UNCOUNTED : history.number(previous, side);
    }

    private void bringBestForward(int end) {
        int bestPlace = picked;
        long best = ranked[picked];
        for (int place = picked + 1; place < end; place++) {
            if (ranked[place] < best) {
                best = ranked[place];
                bestPlace = place;
            }
        }
        ranked[bestPlace] = ranked[picked];
        ranked[picked] = best;
    }

    private static long entry(long rank, int index) {
        return -rank << INDEX_BITS | index;
    }

    private long rank(int place) {
        return -(ranked[place] >> INDEX_BITS);
    }

    private int index(int place) {
        return (int) ranked[place] & ((1 << INDEX_BITS) - 1);
    }

    /** The history of the ordinary move that was picked last. One that the user puts last has the worst. */
    int history() {
        return rank(picked - 1) < PUT_LAST ? -History.MOST : history.ofMove(numbers[index(picked - 1)]);
    }

    /** Learns from a cut-off in a search of every move, which took so many nodes. */
    void reward(M best, int side, long nodes) {
        history.reward(history.number(best, side), nodes);
    }

    /** Learns from a cut-off in a selective search. The moves that were picked before the best one have failed. */
    void learn(Node<S, M> node, List<M> moves, int best, int depth) {
        if (hint != Entry.NO_HINT) {
            M move = moves.get(hint);
            numbers[hint] = priority(node.state, move) == 0 ? history.number(move, node.side) : History.UNCOUNTED;
        }
        if (numbers[best] != History.UNCOUNTED) {
            int before = numberOfPrevious(node.side);
            for (int place = 0; index(place) != best; place++) {
                history.count(numbers[index(place)], before, index(place), -depth);
            }
            history.count(numbers[best], before, best, depth);
        }
    }
}
