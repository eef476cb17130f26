package io.github.gametoolbox.ai.internal;

import org.jspecify.annotations.Nullable;

/** The errors for a game that breaks its contract or passes a limit. */
public final class Contract {
    private static final int LONGEST_TEXT = 2_000;

    /** A game has broken its contract. The checker reports the problem with the moves that led to it. */
    public static final class Broken extends IllegalStateException {
        private static final long serialVersionUID = 1;

        public final String problem;

        private Broken(String problem, Object state) {
            super(problem + ". The state: " + show(state));
            this.problem = problem;
        }
    }

    private Contract() {}

    /** The answer of a user's method, which must not be null. */
    public static <T> T given(@Nullable T answer, String problem, Object state) {
        if (answer == null) {
            throw broken(problem, state);
        }
        return answer;
    }

    /** Checks a move from the state's turn. */
    public static <M> M move(@Nullable M move, Object state) {
        return given(move, "A move is null. Even a pass needs a value", state);
    }

    /** Checks what {@code state.play(move)} gave. */
    public static <S> S played(@Nullable S next, Object move, Object state) {
        if (next == null) {
            throw broken("play(" + move + ") gave null instead of the next state", state);
        }
        return next;
    }

    public static IllegalStateException broken(String problem, Object state) {
        return new Broken(problem, state);
    }

    public static IllegalArgumentException gameIsOver(Object outcome, Object state) {
        return new IllegalArgumentException(
                "The game is over (" + outcome + "), so there is no move to find in: " + show(state));
    }

    public static IllegalStateException tooDeep() {
        return new IllegalStateException("The game has a line of more than " + Scores.MAX_PLIES
                + " plies, which is the limit. Search it with Limits.depth, or end long games in outcome(). If its"
                + " positions repeat, check that equal positions are equal by equals().");
    }

    public static String show(Object state) {
        String text = String.valueOf(state);
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
    }
}
