package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A state with the route that led to it. Every call into the user's code goes through here, so that a null or an
 * exception is reported with the moves and the state. A position keeps the state's first answers, to notice a change.
 */
final class Position<S extends GameState<S, M>, M> {
    private static final int LONGEST_TEXT = 2_000;

    /** Up to this many moves are compared pair by pair, which does not rely on their hash codes. */
    private static final int FEW_MOVES = 64;

    /** The answers that are asked for only when needed. {@code moves} is a copy of {@code movesAsGiven}. */
    private record Answers<M>(List<M> moves, List<M> movesAsGiven, int hash) {}

    final S state;
    final Route<M> route;
    final Outcome outcome;

    /** A finished game is not asked for its turn, which is then FIRST. */
    final Side turn;

    private @Nullable Answers<M> answers;

    Position(S start) {
        this(Objects.requireNonNull(start, "start"), new Route<>());
    }

    private Position(S state, Route<M> route) {
        this.state = state;
        this.route = route;
        outcome = ask("outcome()", state::outcome);
        turn = outcome.isOver() ? Side.FIRST : ask("turn()", state::turn);
    }

    boolean isOver() {
        return outcome.isOver();
    }

    /** The legal moves; none if the game is over. */
    List<M> moves() {
        return answers().moves;
    }

    int hash() {
        return answers().hash;
    }

    /** Asks for all the answers now, so that {@link #change} notices whatever happens from here on. */
    Position<S, M> recorded() {
        answers();
        return this;
    }

    private Answers<M> answers() {
        if (answers == null) {
            List<M> given = askMoves();
            List<M> moves = new ArrayList<>(given);
            requireDistinct("moves()", moves);
            answers = new Answers<>(moves, given, askHash());
        }
        return answers;
    }

    /** Asks the state anew, and keeps nothing. */
    List<M> askMoves() {
        List<M> moves = isOver() ? List.of() : ask("moves()", state::moves);
        if (!isOver() && moves.isEmpty()) {
            throw fault("moves() gave no moves while the game is on. End the game in outcome(), or offer a pass.");
        }
        return moves;
    }

    /** Asks the state anew, and keeps nothing. */
    int askHash() {
        return ask("hashCode()", state::hashCode);
    }

    Position<S, M> play(M move) {
        return new Position<>(ask(() -> "play(" + move + ")", () -> state.play(move)), route.then(move));
    }

    /** Plays moves that were played from here before, and asks nothing of the states on the way. */
    Position<S, M> replay(List<M> moves) {
        S current = state;
        Route<M> reached = route;
        for (M move : moves) {
            try {
                current = Objects.requireNonNull(current.play(move), "play() gave null");
            } catch (RuntimeException | AssertionError thrown) {
                throw new AssertionError(
                        "play(" + move + ") failed where it had worked before, with " + thrown
                                + ". play() must depend on the state and the move alone, and change neither."
                                + describe(reached, current),
                        thrown);
            }
            reached = reached.then(move);
        }
        return new Position<>(current, reached);
    }

    /** Calls the user's code, where a null or an exception is a fault. */
    <T> T ask(String call, Supplier<@Nullable T> code) {
        return ask(() -> call, code);
    }

    private <T> T ask(Supplier<String> call, Supplier<@Nullable T> code) {
        T answer;
        try {
            answer = code.get();
        } catch (RuntimeException | AssertionError thrown) {
            throw new AssertionError(call.get() + " threw " + thrown + this, thrown);
        }
        if (answer == null) {
            throw fault(call.get() + " gave null.");
        }
        return answer;
    }

    void requireDistinct(String call, List<M> given) {
        Set<M> seen = new HashSet<>();
        for (int i = 0; i < given.size(); i++) {
            M move = given.get(i);
            if (move == null) {
                throw fault(call + " gave a null move. Even a pass needs a value.");
            }
            if (given.size() <= FEW_MOVES ? given.indexOf(move) < i : !seen.add(move)) {
                throw fault(call + " gave the move " + move + " twice.");
            }
        }
    }

    boolean equalsState(@Nullable Object other) {
        return ask("equals()", () -> state.equals(other));
    }

    /** The first of the rules' answers that differs in the other position, or null if none does. */
    @Nullable
    String difference(Position<S, M> other) {
        if (!outcome.equals(other.outcome)) {
            return "outcome() (" + outcome + ", then " + other.outcome + ")";
        }
        if (turn != other.turn) {
            return "turn() (" + turn + ", then " + other.turn + ")";
        }
        List<M> theirs = other.answers == null ? other.askMoves() : other.moves();
        boolean same = moves().equals(theirs) || (moves().size() == theirs.size() && theirs.containsAll(moves()));
        return same ? null : "moves() (" + moves() + ", then " + theirs + ")";
    }

    /** What the state answers differently now than it did at first, or null if nothing. */
    @Nullable
    String change() {
        Answers<M> first = answers();
        if (!first.moves.equals(first.movesAsGiven)) {
            return "the list that moves() gave (" + first.moves + ", then " + first.movesAsGiven + ")";
        }
        String difference = difference(new Position<>(state, route));
        return difference == null && first.hash != askHash() ? "hashCode()" : difference;
    }

    void requireUnchanged() {
        String change = change();
        if (change == null) {
            return;
        }
        String unsteady = new Position<>(state, route).change();
        if (unsteady != null) {
            throw fault("Asked twice, a state differs in " + unsteady
                    + ". Its answers must not vary, and moves must compare by equals(), which arrays do not.");
        }
        throw fault("A later play() changed this state, in " + change
                + ". States must share no list or array that is written to.");
    }

    AssertionError fault(String problem) {
        return new AssertionError(problem + this);
    }

    AssertionError fault(String problem, Position<S, M> other) {
        return new AssertionError(problem + this + "\nThe other position:" + other);
    }

    /** The lines that follow a problem in a report. */
    @Override
    public String toString() {
        return describe(route, state);
    }

    private static String describe(Route<?> route, Object state) {
        String text;
        try {
            text = ("" + state).stripTrailing();
        } catch (RuntimeException thrown) {
            text = "(toString() threw " + thrown + ")";
        }
        return "\nMoves from the start: " + route.moves() + "\nState:" + (text.contains("\n") ? "\n" : " ")
                + (text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...");
    }
}
