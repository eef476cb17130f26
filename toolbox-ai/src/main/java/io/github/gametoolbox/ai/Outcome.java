package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Scores;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game stands: still on, drawn, won, or finished with points. Outcomes are equal when they say the same. Every later
 * release can read a serialized one.
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a class too.
public final class Outcome implements Serializable {
    private static final long serialVersionUID = 1;

    /** The game is still on. */
    public static final Outcome ONGOING = new Outcome(false, null, 0, 0);

    /** The game is over and nobody won. */
    public static final Outcome DRAW = new Outcome(true, null, 0, 0);

    private static final Outcome FIRST_WINS = new Outcome(true, Side.FIRST, 0, 0);
    private static final Outcome SECOND_WINS = new Outcome(true, Side.SECOND, 0, 0);

    private final boolean over;
    private final @Nullable Side outrightWinner;
    private final int first;
    private final int second;

    private Outcome(boolean over, @Nullable Side outrightWinner, int first, int second) {
        this.over = over;
        this.outrightWinner = outrightWinner;
        this.first = first;
        this.second = second;
    }

    /**
     * An outright win, which outranks any margin of points. The winner hurries towards it and the loser holds out.
     *
     * @param winner the side that won
     * @return the outcome
     */
    public static Outcome win(Side winner) {
        return Objects.requireNonNull(winner, "winner") == Side.FIRST ? FIRST_WINS : SECOND_WINS;
    }

    /**
     * An end with points. Each side plays for the margin, and level points are a draw.
     *
     * @param first the points of {@link Side#FIRST}
     * @param second the points of {@link Side#SECOND}
     * @return the outcome
     * @throws IllegalArgumentException if the points differ by more than {@link Score#MAX_MARGIN}
     */
    public static Outcome points(int first, int second) {
        Scores.checkMargin((long) first - second);
        return new Outcome(true, null, first, second);
    }

    /** {@return whether the game has ended} */
    public boolean isOver() {
        return over;
    }

    /** {@return whether the game has ended without a winner, with level points or none} */
    public boolean isDraw() {
        return over && !winner().isPresent();
    }

    /** {@return the side that won outright or has more points; empty for a draw and while the game is on} */
    public Optional<Side> winner() {
        if (first == second) {
            return Optional.ofNullable(outrightWinner);
        }
        return Optional.of(first > second ? Side.FIRST : Side.SECOND);
    }

    /**
     * One side's points.
     *
     * @param side the side to ask about
     * @return what was given to {@link #points(int, int)}, and 0 for every other outcome
     */
    public int points(Side side) {
        return Objects.requireNonNull(side, "side") == Side.FIRST ? first : second;
    }

    /** The engine's score of this finished game for {@code side}, when it ends {@code ply} plies from the root. */
    int score(Side side, int ply) {
        if (outrightWinner != null) {
            return outrightWinner == side ? Scores.win(ply) : -Scores.win(ply);
        }
        return Scores.ofMargin(side == Side.FIRST ? first - second : second - first);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && over == that.over
                && outrightWinner == that.outrightWinner
                && first == that.first
                && second == that.second;
    }

    @Override
    public int hashCode() {
        return Objects.hash(over, outrightWinner, first, second);
    }

    @Override
    public String toString() {
        if (outrightWinner != null) {
            return outrightWinner + " wins";
        }
        if (first != 0 || second != 0) {
            return first + ":" + second + " on points";
        }
        return over ? "draw" : "ongoing";
    }

    private Object writeReplace() {
        return new Saved(outrightWinner != null ? outrightWinner.name() : over ? "POINTS" : "ONGOING", first, second);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("An outcome is read only from its saved form.");
    }

    /** The serial form. Users store it, so its name and its fields stay as they are. */
    private static final class Saved implements Serializable {
        private static final long serialVersionUID = 1;

        /** ONGOING, POINTS (which is a draw at 0:0), or the outright winner: FIRST or SECOND. */
        private final String kind;

        private final int first;
        private final int second;

        Saved(String kind, int first, int second) {
            this.kind = kind;
            this.first = first;
            this.second = second;
        }

        private Object readResolve() throws InvalidObjectException {
            boolean noPoints = first == 0 && second == 0;
            if ("POINTS".equals(kind) && Math.abs((long) first - second) <= Scores.MAX_MARGIN) {
                return noPoints ? DRAW : points(first, second);
            }
            if (noPoints && "ONGOING".equals(kind)) {
                return ONGOING;
            }
            if (noPoints && ("FIRST".equals(kind) || "SECOND".equals(kind))) {
                return win(Side.valueOf(kind));
            }
            throw new InvalidObjectException("No outcome is " + kind + " with the points " + first + ":" + second);
        }
    }
}
