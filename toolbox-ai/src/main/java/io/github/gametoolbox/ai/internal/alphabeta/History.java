package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.MoveNumbers;
import java.util.Arrays;

/**
 * How well moves have done wherever they were tried: the history heuristic. There is a count for each move of each side. A
 * selective search has two more: one for the move as a reply to the move before it (continuation history), and one for its
 * place in the user's list. So the user's order weighs as much as it has shown itself to be worth.
 */
final class History<M> {
    /** In a selective search a count stays within this either way, so that recent cut-offs matter more than old ones. */
    static final int MOST = 1 << 12;

    /** The number of a move that has no history. */
    static final int UNCOUNTED = 0;

    private static final int MOST_MOVES = 8_192;

    /** A place comes up far more often than a move, so its count moves this many times more slowly. */
    private static final int PLACE_INERTIA = 4;

    private MoveNumbers<M> numbers = new MoveNumbers<>(MOST_MOVES);
    private int[] byMove = new int[16];

    /** All later places share the last count. */
    private final int[] byPlace = new int[16];

    /** Pairs of moves share these counts when they collide. */
    private final int[] byReply;

    History(boolean selective) {
        byReply = new int[selective ? 1 << 14 : 1];
    }

    /** The number under which this side's move is counted. When the numbers run out, they start again. */
    int number(M move, int side) {
        if (numbers.isFull()) {
            numbers = new MoveNumbers<>(MOST_MOVES);
            Arrays.fill(byMove, 0);
        }
        int number = 2 * numbers.of(move) + side;
        if (number >= byMove.length) {
            byMove = Arrays.copyOf(byMove, 2 * number);
        }
        return number;
    }

    int ofMove(int number) {
        return byMove[number];
    }

    /** All that speaks for a move that has this place in its list, after the move with the number {@code previous}. */
    int of(int number, int previous, int place) {
        return byMove[number] + byReply[reply(number, previous)] + byPlace[Math.min(place, byPlace.length - 1)];
    }

    private int reply(int number, int previous) {
        return (((previous * 0x9E3779B9) >>> 18) + number) & (byReply.length - 1);
    }

    /**
     * Counts a cut-off in a search of every move. These counts only grow, so the order settles, and a position that comes
     * again leads to the same others, which the table has.
     */
    void reward(int number, long nodes) {
        int doublings = Long.SIZE - Long.numberOfLeadingZeros(nodes);
        byMove[number] = Math.min(byMove[number] + doublings * doublings, 1 << 30);
    }

    /** Counts a cut-off at a depth of a selective search, or a failure if the depth is negated. */
    void count(int number, int previous, int place, int depth) {
        if (number != UNCOUNTED) {
            int change = MOST / 32 * Math.max(-10, Math.min(10, depth));
            add(byMove, number, change);
            add(byReply, reply(number, previous), 2 * change);
            add(byPlace, Math.min(place, byPlace.length - 1), change / PLACE_INERTIA);
        }
    }

    private static void add(int[] counts, int index, int change) {
        counts[index] += change - counts[index] * Math.abs(change) / MOST;
    }

    /** Makes all that has been counted so far matter less than what comes next. */
    void fade() {
        Arrays.setAll(byMove, number -> byMove[number] / 2);
    }
}
