package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A state, the moves that led to it, and what it answered when it was new. It words the checker's reports. */
final class Trail<S extends GameState<S, M>, M> {
    private static final int LONGEST_TEXT = 2_000;

    /** Up to this many moves are compared pair by pair, which does not rely on their hash codes. */
    private static final int FEW_MOVES = 64;

    final S state;
    final Outcome outcome;
    final int hash;

    /** In a finished game the rules are asked for neither: there are no moves, and the turn is FIRST. */
    final Side turn;

    final List<M> moves;

    private final List<M> movesAsGiven;
    private final @Nullable Trail<S, M> previous;
    private final @Nullable M lastMove;

    Trail(S start) {
        this(Objects.requireNonNull(start, "start"), null, null);
    }

    private Trail(S state, @Nullable Trail<S, M> previous, @Nullable M lastMove) {
        this.state = state;
        this.previous = previous;
        this.lastMove = lastMove;
        outcome = ask("outcome()", state::outcome);
        turn = outcome.isOver() ? Side.FIRST : ask("turn()", state::turn);
        movesAsGiven = outcome.isOver() ? List.of() : ask("moves()", state::moves);
        moves = new ArrayList<>(movesAsGiven);
        hash = ask("hashCode()", state::hashCode);
        if (!outcome.isOver() && moves.isEmpty()) {
            throw fault("moves() gave no moves while the game is on. End the game in outcome(), or offer a pass.");
        }
        requireDistinct("moves()", moves);
    }

    boolean isOver() {
        return outcome.isOver();
    }

    Trail<S, M> play(M move) {
        return new Trail<>(ask("play(" + move + ")", () -> state.play(move)), this, move);
    }

    /** The same state made once more, by the same move. */
    Trail<S, M> again() {
        return previous == null || lastMove == null ? this : previous.play(lastMove);
    }

    /** Calls the user's code, where a null or an exception is a fault. */
    <T> T ask(String call, Supplier<@Nullable T> code) {
        T answer;
        try {
            answer = code.get();
        } catch (RuntimeException | AssertionError thrown) {
            throw new AssertionError(call + " threw " + thrown + this, thrown);
        }
        if (answer == null) {
            throw fault(call + " gave null.");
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

    /** The first of the rules' answers that differs in the other state, or null if none does. */
    @Nullable
    String difference(Trail<S, M> other) {
        if (!outcome.equals(other.outcome)) {
            return "outcome() (" + outcome + ", then " + other.outcome + ")";
        }
        if (turn != other.turn) {
            return "turn() (" + turn + ", then " + other.turn + ")";
        }
        boolean sameMoves =
                moves.equals(other.moves) || (moves.size() == other.moves.size() && moves.containsAll(other.moves));
        return sameMoves ? null : "moves() (" + moves + ", then " + other.moves + ")";
    }

    /** What this state answers differently now than when it was new, or null if nothing. */
    @Nullable
    String change() {
        if (!moves.equals(movesAsGiven)) {
            return "the list that moves() gave (" + moves + ", then " + movesAsGiven + ")";
        }
        if (!outcome.equals(ask("outcome()", state::outcome))) {
            return "outcome()";
        }
        if (!isOver() && ask("moves()", state::moves).isEmpty()) {
            return "moves()";
        }
        Trail<S, M> now = new Trail<>(state, previous, lastMove);
        String difference = difference(now);
        return difference == null && hash != now.hash ? "hashCode()" : difference;
    }

    AssertionError fault(String problem) {
        return new AssertionError(problem + this);
    }

    AssertionError fault(String problem, Trail<S, M> other) {
        return new AssertionError(problem + this + "\nThe other position:" + other);
    }

    /** Lines to follow a problem. */
    @Override
    public String toString() {
        List<M> line = new ArrayList<>();
        for (Trail<S, M> step = this; step != null && step.lastMove != null; step = step.previous) {
            line.add(step.lastMove);
        }
        Collections.reverse(line);
        String text = text().stripTrailing();
        return "\nMoves from the start: " + line + "\nState:" + (text.contains("\n") ? "\n" : " ")
                + (text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...");
    }

    private String text() {
        try {
            return "" + state;
        } catch (RuntimeException thrown) {
            return "(toString() threw " + thrown + ")";
        }
    }
}
