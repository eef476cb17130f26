package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A user's rules and knowledge as the searches see them. A broken contract becomes a message that shows the state. */
final class CheckedGame<S extends GameState<S, M>, M> implements Game<S, M> {
    private final Knowledge<S, M> knowledge;
    private final Knowledge<S, M> judge;
    private final @Nullable ToDoubleFunction<S> fineEvaluation;
    private final PointUnit unit;

    CheckedGame(Knowledge<S, M> knowledge) {
        this(knowledge, knowledge, null);
    }

    /** With a fine evaluation, all scores are in hundredths of a point. */
    private CheckedGame(
            Knowledge<S, M> knowledge, Knowledge<S, M> judge, @Nullable ToDoubleFunction<S> fineEvaluation) {
        this.knowledge = knowledge;
        this.judge = judge;
        this.fineEvaluation = fineEvaluation;
        unit = fineEvaluation == null ? PointUnit.WHOLE : PointUnit.HUNDREDTHS;
    }

    /** For a search that evaluates positions. */
    static <S extends GameState<S, M>, M> CheckedGame<S, M> judged(EngineHooks<S, M> hooks) {
        Heuristics<S, M> judge = hooks.judge();
        if (judge == null) {
            return new CheckedGame<>(hooks.knowledge());
        }
        Optional<ToDoubleFunction<S>> fine =
                Objects.requireNonNull(judge.fineEvaluation(), "fineEvaluation() gave null");
        return new CheckedGame<>(hooks.knowledge(), judge, fine.orElse(null));
    }

    /** What a search of this game found, as the user counts. */
    Answer<M> inPoints(Answer<M> answer) {
        return unit.inPoints(answer);
    }

    void requireOngoing(S state) {
        Outcome outcome = outcome(Objects.requireNonNull(state, "state"));
        if (outcome.isOver()) {
            throw Contract.gameIsOver(outcome, state);
        }
    }

    @Override
    public int side(S state) {
        return Contract.given(state.turn(), "turn() gave null", state) == Side.FIRST ? 0 : 1;
    }

    @Override
    public List<M> moves(S state) {
        List<M> moves = state.moves();
        if (moves == null || moves.isEmpty()) {
            throw Contract.broken(
                    "moves() gave no moves while the game is on. End the game in outcome(), or offer a pass", state);
        }
        return moves;
    }

    @Override
    public S play(S state, M move) {
        if (move == null) {
            throw Contract.broken("A move is null. Even a pass needs a value", state);
        }
        S next = state.play(move);
        if (next == null) {
            throw Contract.broken("play(" + move + ") gave null instead of the next state", state);
        }
        return next;
    }

    @Override
    public int result(S state, int side, int ply) {
        Outcome outcome = outcome(state);
        return outcome.isOver() ? unit.ofProven(outcome.score(side == 0 ? Side.FIRST : Side.SECOND, ply)) : ONGOING;
    }

    private Outcome outcome(S state) {
        return Contract.given(
                state.outcome(), "outcome() gave null. A game that is still on has Outcome.ONGOING", state);
    }

    @Override
    public List<M> candidates(S state) {
        List<M> moves = knowledge.candidates(state);
        if (moves == null || moves.isEmpty()) {
            moves(state); // If the rules have no moves either, they are to blame.
            throw Contract.broken("candidates() gave no moves. Keep one even when all of them lose", state);
        }
        return moves;
    }

    @Override
    public List<M> noisyMoves(S state) {
        return Contract.given(knowledge.noisyMoves(state), "noisyMoves() gave null", state);
    }

    @Override
    public int evaluate(S state) {
        if (fineEvaluation != null) {
            double lead = fineEvaluation.applyAsDouble(state);
            if (!Double.isFinite(lead)) {
                throw Contract.broken("The fine evaluation gave " + lead + ", which is not a finite number", state);
            }
            return unit.ofEvaluation(lead);
        }
        int value = judge.evaluate(state);
        if (value > Score.MAX_MARGIN || value < -Score.MAX_MARGIN) {
            throw Contract.broken(
                    "evaluate() gave " + value + ", past the limit of " + Score.MAX_MARGIN
                            + " in either direction. Scale it down, and leave wins to outcome()",
                    state);
        }
        return Scores.ofEvaluation(value);
    }

    @Override
    public int atLeast(S state, int ply) {
        return unit.ofProven(promised(knowledge.atLeast(state), state).delayedValue(ply));
    }

    @Override
    public int atMost(S state, int ply) {
        return unit.ofProven(promised(knowledge.atMost(state), state).delayedValue(ply));
    }

    @Override
    public RuntimeException crossedBounds(S state) {
        return Contract.broken(
                "atLeast() gave " + knowledge.atLeast(state) + ", which is better than atMost(), "
                        + knowledge.atMost(state),
                state);
    }

    @Override
    public Optional<BookMove<M>> bookMove(S state) {
        return Contract.given(knowledge.bookMove(state), "bookMove() gave null", state)
                .map(entry -> {
                    Score score = promised(entry.score(), state);
                    if (!moves(state).contains(entry.move())) {
                        throw Contract.broken("bookMove() gave " + entry.move() + ", which is not a legal move", state);
                    }
                    return new BookMove<>(entry.move(), unit.ofProven(score.value()));
                });
    }

    private static Score promised(@Nullable Score score, Object state) {
        if (score == null || !score.isProven()) {
            throw Contract.broken("A bound or a book score must be proven, but was " + score, state);
        }
        return score;
    }
}
