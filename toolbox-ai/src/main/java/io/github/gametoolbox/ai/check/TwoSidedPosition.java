package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;

/** A position of a {@link GameState}. It asks the state itself and not an adapter, so that a report names the right method. */
final class TwoSidedPosition<S extends GameState<S, M>, M> extends Position<S, M> {
    private final Outcome outcome;

    /** A finished game is not asked for its turn, which is then FIRST. */
    private final Side turn;

    TwoSidedPosition(S state, Route<M> route) {
        super(state, route, "moves()");
        outcome = ask("outcome()", state::outcome);
        turn = outcome.isOver() ? Side.FIRST : ask("turn()", state::turn);
    }

    static Outcome outcome(Position<? extends GameState<?, ?>, ?> position) {
        return ((TwoSidedPosition<?, ?>) position).outcome;
    }

    static Side turn(Position<? extends GameState<?, ?>, ?> position) {
        return ((TwoSidedPosition<?, ?>) position).turn;
    }

    @Override
    Position<S, M> at(S other, Route<M> reached) {
        return new TwoSidedPosition<>(other, reached);
    }

    @Override
    S step(S from, M move) {
        return from.play(move);
    }

    @Override
    boolean isOver() {
        return outcome.isOver();
    }

    @Override
    boolean isChance() {
        return false;
    }

    @Override
    List<M> askMoves() {
        List<M> moves = isOver() ? List.of() : ask("moves()", state::moves);
        if (!isOver() && moves.isEmpty()) {
            throw fault("moves() gave no moves while the game is on. End the game in outcome(), or offer a pass.");
        }
        return moves;
    }

    @Override
    List<Fact> status() {
        return List.of(new Fact("outcome()", outcome), new Fact("turn()", turn));
    }
}
