package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Budget;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * When a search must stop. Combine limits with {@link #and}: the first one reached ends the search.
 *
 * <pre>{@code
 * Limits limits = Limits.time(Duration.ofMillis(50)).and(Limits.depth(8));
 * }</pre>
 */
public sealed interface Limits permits LimitSet {
    /**
     * {@return no limit: the search runs until its result is exact, or its thread is interrupted} A Monte Carlo search also
     * has an end of its own, and may then give an estimate.
     */
    static Limits none() {
        return LimitSet.NONE;
    }

    /**
     * Limits how far the search looks ahead. Noisy moves may take it further.
     *
     * @param plies the number of moves, of both sides together; more than {@link Score#MAX_PLIES} is no limit
     * @return the limit
     * @throws IllegalArgumentException if {@code plies} is below 1
     */
    static Limits depth(int plies) {
        if (plies < 1) {
            throw new IllegalArgumentException("depth must be at least 1, but was " + plies);
        }
        return new LimitSet(Math.min(plies, Budget.ANY_DEPTH), Budget.ANY, Budget.ANY, null);
    }

    /**
     * Limits the time by the clock, counted from the start of each search.
     *
     * @param time how long to search; however short it is, both engines look at each move once, and so take a win in one
     * @return the limit
     * @throws IllegalArgumentException if {@code time} is negative
     */
    static Limits time(Duration time) {
        if (time.isNegative()) {
            throw new IllegalArgumentException("time must not be negative, but was " + time);
        }
        long nanos = time.compareTo(Duration.ofNanos(Budget.ANY)) < 0 ? time.toNanos() : Budget.ANY;
        return new LimitSet(Budget.ANY_DEPTH, nanos, Budget.ANY, null);
    }

    /**
     * Takes a fair share of a game clock for one move. It keeps 50 ms in hand, and moves at once when only those
     * remain. Of the rest it takes a thirtieth, plus three quarters of the increment, but never more than half.
     *
     * @param left the time on the mover's clock now
     * @param increment what the clock gains after each move; {@code Duration.ZERO} if nothing
     * @return the limit
     * @throws IllegalArgumentException if either is negative
     */
    static Limits clock(Duration left, Duration increment) {
        if (left.isNegative() || increment.isNegative()) {
            throw new IllegalArgumentException(
                    "A clock must not be negative, but had " + left + " left and an increment of " + increment);
        }
        Duration usable = left.minusMillis(50);
        if (usable.isNegative()) {
            return time(Duration.ZERO);
        }
        Duration share = usable.dividedBy(30).plus(increment.dividedBy(4).multipliedBy(3));
        Duration half = usable.dividedBy(2);
        return time(share.compareTo(half) < 0 ? share : half);
    }

    /**
     * Limits the positions visited. Unlike a time limit, it gives the same move on every machine. Several threads may
     * pass it by a little.
     *
     * @param nodes the number of positions
     * @return the limit
     * @throws IllegalArgumentException if {@code nodes} is negative
     */
    static Limits nodes(long nodes) {
        if (nodes < 0) {
            throw new IllegalArgumentException("nodes must not be negative, but was " + nodes);
        }
        return new LimitSet(Budget.ANY_DEPTH, Budget.ANY, nodes, null);
    }

    /**
     * Lets the application cancel the search.
     *
     * @param stop asked at every position, on the thread that called the engine, so it must be cheap
     * @return the limit
     */
    static Limits until(BooleanSupplier stop) {
        return new LimitSet(Budget.ANY_DEPTH, Budget.ANY, Budget.ANY, Objects.requireNonNull(stop, "stop"));
    }

    /**
     * Combines two limits.
     *
     * @param other a further limit
     * @return limits that stop the search as soon as either would
     */
    Limits and(Limits other);

    /**
     * Lets work of your own obey these limits. The depth plays no part in the answer, and neither does an interrupt.
     *
     * @param nodes the positions visited so far
     * @param elapsed the time taken so far
     * @return whether the work must stop before it visits another position
     */
    boolean isReached(long nodes, Duration elapsed);

    /** {@return whether these limits can ever be reached: false for no limit, and for a depth alone} */
    boolean canBeReached();
}
