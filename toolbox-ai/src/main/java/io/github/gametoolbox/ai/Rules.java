package io.github.gametoolbox.ai;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Calls into the user's game, and turns a broken contract into a message that shows the state. */
final class Rules {
    private static final int LONGEST_TEXT = 2_000;

    private Rules() {}

    static <S extends GameState<S, M>, M> void requireOngoing(S state) {
        Outcome outcome = outcome(Objects.requireNonNull(state, "state"));
        if (outcome.isOver()) {
            throw new IllegalArgumentException(
                    "The game is over (" + outcome + "), so there is no move to find in: " + show(state));
        }
    }

    static <S extends GameState<S, M>, M> List<M> moves(S state) {
        List<M> moves = state.moves();
        if (moves == null || moves.isEmpty()) {
            throw broken(
                    "moves() gave no moves while the game is on. End the game in outcome(), or offer a pass", state);
        }
        return moves;
    }

    static <S extends GameState<S, M>, M> S play(S state, M move) {
        if (move == null) {
            throw broken("A move is null. Even a pass needs a value", state);
        }
        S next = state.play(move);
        if (next == null) {
            throw broken("play(" + move + ") gave null instead of the next state", state);
        }
        return next;
    }

    static <S extends GameState<S, M>, M> boolean reachesTheEnd(S state, List<M> line) {
        S current = state;
        for (M move : line) {
            current = play(current, move);
        }
        return outcome(current).isOver();
    }

    static Outcome outcome(GameState<?, ?> state) {
        return given(state.outcome(), "outcome() gave null. A game that is still on has Outcome.ONGOING", state);
    }

    static Side turn(GameState<?, ?> state) {
        return given(state.turn(), "turn() gave null", state);
    }

    static <S extends GameState<S, M>, M> List<M> candidates(Knowledge<S, M> knowledge, S state) {
        List<M> moves = knowledge.candidates(state);
        if (moves == null || moves.isEmpty()) {
            throw broken("candidates() gave no moves. Keep one even when all of them lose", state);
        }
        return moves;
    }

    static <S extends GameState<S, M>, M> int evaluate(Knowledge<S, M> knowledge, S state) {
        int value = knowledge.evaluate(state);
        if (value > Score.MAX_MARGIN || value < -Score.MAX_MARGIN) {
            throw broken(
                    "evaluate() gave " + value + ", past the limit of " + Score.MAX_MARGIN
                            + " in either direction. Scale it down, and leave wins to outcome()",
                    state);
        }
        return value;
    }

    /** A score that the knowledge vouches for. */
    static Score promised(@Nullable Score score, Object state) {
        if (score == null || !score.isProven()) {
            throw broken("A bound or a book score must be proven, but was " + score, state);
        }
        return score;
    }

    static <S extends GameState<S, M>, M> Optional<ScoredMove<M>> bookMove(Knowledge<S, M> knowledge, S state) {
        Optional<ScoredMove<M>> entry = given(knowledge.bookMove(state), "bookMove() gave null", state);
        if (entry.isPresent()) {
            promised(entry.get().score(), state);
            if (!moves(state).contains(entry.get().move())) {
                throw broken("bookMove() gave " + entry.get().move() + ", which is not a legal move", state);
            }
        }
        return entry;
    }

    static <T> T given(@Nullable T answer, String problem, Object state) {
        if (answer == null) {
            throw broken(problem, state);
        }
        return answer;
    }

    static IllegalStateException broken(String problem, Object state) {
        return new IllegalStateException(problem + ". The state: " + show(state));
    }

    static IllegalStateException tooDeep() {
        return new IllegalStateException("The game has a line of more than " + Score.MAX_PLIES
                + " plies, which is the limit. Search it with Limits.depth, or end long games in outcome(). If its"
                + " positions repeat, check that equal positions are equal by equals().");
    }

    static IllegalStateException alreadySearching() {
        return new IllegalStateException(
                "This engine is already searching. Wait for that search, or build an engine for each thread.");
    }

    private static String show(Object state) {
        String text = String.valueOf(state);
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
    }
}
