package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Scores;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a position is worth to the side to move: proven, or the engine's estimate.
 *
 * <p>From worst to best: a quick loss, a slow loss, the margins from negative to positive, a slow win, a quick win. Of
 * an estimate and a proof of the same margin, the proof ranks higher unless the margin is negative.
 *
 * <p>Every later release can read a serialized score, with its exactness.
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a class too.
public final class Score implements Comparable<Score>, Serializable {
    private static final long serialVersionUID = 1;

    /** The largest margin of points, and the largest evaluation, in either direction. */
    public static final int MAX_MARGIN = Scores.MAX_MARGIN;

    /** The longest line of play that the engines follow. */
    public static final int MAX_PLIES = Scores.MAX_PLIES;

    /** A proven draw. */
    public static final Score DRAW = new Score(0, true);

    static final Score BEST = win(1);
    static final Score WORST = loss(1);

    private final int value;
    private final boolean proven;
    private final boolean exact;

    /** What the value gains when the result lies one ply further away. */
    private final byte perPly;

    private Score(int value, boolean proven) {
        this(value, proven, proven);
    }

    private Score(int value, boolean proven, boolean exact) {
        this.exact = exact;
        this.value = value;
        this.perPly = (byte) (Scores.delay(value, 1) - value);
        this.proven = proven;
    }

    /**
     * A proven {@link Outcome#win} for the side to move.
     *
     * @param plies the moves of both sides until the end
     * @return the score
     * @throws IllegalArgumentException unless {@code plies} is from 1 to {@link #MAX_PLIES}
     */
    public static Score win(int plies) {
        return new Score(Scores.win(checkPlies(plies)), true);
    }

    /**
     * A proven {@link Outcome#win} for the opponent.
     *
     * @param plies the moves of both sides until the end
     * @return the score
     * @throws IllegalArgumentException unless {@code plies} is from 1 to {@link #MAX_PLIES}
     */
    public static Score loss(int plies) {
        return new Score(-Scores.win(checkPlies(plies)), true);
    }

    /**
     * A proven margin of points.
     *
     * @param margin the points of the side to move minus the opponent's
     * @return the score
     * @throws IllegalArgumentException if the margin is beyond {@link #MAX_MARGIN} in either direction
     */
    public static Score points(int margin) {
        Scores.checkMargin(margin);
        return new Score(Scores.ofMargin(margin), true);
    }

    /** The proven score with this {@link Scores} encoding. */
    static Score proven(int value) {
        if (Scores.isTooFar(value)) {
            throw Contract.tooDeep();
        }
        return new Score(value, true);
    }

    /** What a search found. No win or loss can come sooner than in one ply, so that one is always exact. */
    static Score of(Answer<?> answer) {
        int value = answer.value();
        return answer.isProven()
                ? new Score(value, true, answer.sureWithin(1).isExact())
                : estimate(Scores.points(value));
    }

    static Score estimate(int points) {
        return new Score(Scores.ofMargin(points), false);
    }

    private static int checkPlies(int plies) {
        if (plies < 1 || plies > MAX_PLIES) {
            throw new IllegalArgumentException("plies must be from 1 to " + MAX_PLIES + ", but was " + plies);
        }
        return plies;
    }

    int value() {
        return value;
    }

    /** {@link Scores#delay} of the value, without its comparisons. */
    int delayedValue(int plies) {
        return value + perPly * plies;
    }

    /** {@return whether the result is certain, as opposed to an estimate} */
    public boolean isProven() {
        return proven;
    }

    /**
     * {@return whether the score is proven to the last ply or point} A limited search may prove a win or a loss without
     * finding the fastest way to it. Such a score is proven but not exact: the game ends within {@link #plies()}, and
     * perhaps sooner. Comparisons and {@code equals} ignore this.
     */
    public boolean isExact() {
        return exact;
    }

    /** {@return whether the side to move is proven to win, outright or on points} */
    public boolean isWin() {
        return proven && value > 0;
    }

    /** {@return whether the side to move is proven to lose, outright or on points} */
    public boolean isLoss() {
        return proven && value < 0;
    }

    /** {@return whether best play is proven to end level, or never to end} */
    public boolean isDraw() {
        return proven && value == 0;
    }

    /**
     * {@return the number of <code>play</code> calls until a proven outright win or loss, and otherwise 0} It is the
     * true distance if the score {@linkplain #isExact is exact}, and otherwise the game takes at most this long.
     */
    public int plies() {
        return Scores.isDecisive(value) ? Scores.plies(value) : 0;
    }

    /** {@return own points minus the opponent's; the estimate when unproven; 0 for an outright win or loss} */
    public int margin() {
        return Scores.isDecisive(value) ? 0 : Scores.points(value);
    }

    /** {@return the same result as the other side sees it} A win in 3 becomes a loss in 3. */
    public Score forOpponent() {
        return new Score(-value, proven, exact);
    }

    /**
     * Counts one more move before this result, so that a win in 3 becomes a win in 4. A margin stays as it is. If the
     * turn passes, a move is worth {@code scoreAfterIt.forOpponent().onePlyEarlier()}.
     *
     * @return the score, for the same side
     * @throws IllegalStateException if the win or loss is already {@link #MAX_PLIES} away
     */
    public Score onePlyEarlier() {
        return new Score(proven(Scores.ofParent(value, true)).value, proven, exact);
    }

    @Override
    public int compareTo(Score other) {
        if (value != other.value) {
            return Integer.compare(value, other.value);
        }
        return value < 0 ? Boolean.compare(other.proven, proven) : Boolean.compare(proven, other.proven);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Score that && value == that.value && proven == that.proven;
    }

    @Override
    public int hashCode() {
        return 2 * value + (proven ? 1 : 0);
    }

    /** {@return words such as "win in 3", "loss in at most 8", "loss by 2", "draw" or "about +40"} */
    @Override
    public String toString() {
        if (!proven) {
            return "about " + (value > 0 ? "+" : "") + margin();
        }
        String words = Scores.describe(value);
        return exact ? words : words.replace(" in ", " in at most ");
    }

    private Object writeReplace() {
        return new Saved(value < 0 ? -plies() : plies(), margin(), proven, exact);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("A score is read only from its saved form.");
    }

    /** The serial form. Users store it, so its name and its fields stay as they are. */
    private static final class Saved implements Serializable {
        private static final long serialVersionUID = 1;

        /** Positive for an outright win, negative for an outright loss, and 0 for a margin. */
        private final int plies;

        private final int margin;
        private final boolean proven;
        private final boolean exact;

        Saved(int plies, int margin, boolean proven, boolean exact) {
            this.plies = plies;
            this.margin = margin;
            this.proven = proven;
            this.exact = exact;
        }

        private Object readResolve() throws InvalidObjectException {
            if (Math.abs((long) plies) > MAX_PLIES
                    || Math.abs((long) margin) > MAX_MARGIN
                    || (plies != 0 && (margin != 0 || !proven))
                    || (exact && !proven)) {
                throw new InvalidObjectException("No score has " + plies + " plies and the margin " + margin
                        + ", and is " + (proven ? "proven" : "unproven") + " and " + (exact ? "exact" : "inexact"));
            }
            int value = plies == 0 ? Scores.ofMargin(margin) : Integer.signum(plies) * Scores.win(Math.abs(plies));
            return value == 0 && exact ? DRAW : new Score(value, proven, exact);
        }
    }
}
