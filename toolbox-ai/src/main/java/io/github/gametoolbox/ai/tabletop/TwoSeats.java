package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.Contract;
import java.util.List;
import java.util.Objects;

/**
 * A {@link GameState} game as a {@link TabletopState}. {@link Side#FIRST} has seat 0, and {@link Side#SECOND} seat 1.
 *
 * <p>An outright win pays 1 and a draw 0. A win by {@code m} points pays {@code m / (m + 1.0)}, so that a larger margin
 * pays more, and an outright win more than any margin. The loser's payoff is minus the winner's.
 *
 * @param state the position
 * @param <S> the type of the position
 * @param <M> the type of a move
 */
public record TwoSeats<S extends GameState<S, M>, M>(S state) implements TabletopState<TwoSeats<S, M>, M> {
    /**
     * Wraps a position.
     *
     * @param state the position
     */
    public TwoSeats {
        Objects.requireNonNull(state, "state");
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<M> turn() {
        Outcome outcome = Contract.given(
                state.outcome(), "outcome() gave null. A game that is still on has Outcome.ONGOING", state);
        if (outcome.isOver()) {
            return Turn.over(payoff(outcome, Side.FIRST), payoff(outcome, Side.SECOND));
        }
        List<M> moves = state.moves();
        if (moves == null || moves.isEmpty()) {
            throw Contract.broken(
                    "moves() gave no moves while the game is on. End the game in outcome(), or offer a pass", state);
        }
        return Turn.of(Contract.given(state.turn(), "turn() gave null", state) == Side.FIRST ? 0 : 1, moves);
    }

    private static double payoff(Outcome outcome, Side side) {
        int margin = outcome.points(side) - outcome.points(side.other());
        if (margin != 0 || outcome.isDraw()) {
            return margin / (Math.abs(margin) + 1.0);
        }
        return outcome.equals(Outcome.win(side)) ? 1 : -1;
    }

    @Override
    public TwoSeats<S, M> play(M move) {
        return new TwoSeats<>(Contract.played(state.play(move), move, state));
    }

    /** {@return the text of the position} */
    @Override
    public String toString() {
        return state.toString();
    }
}
