package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Decision;
import io.github.gametoolbox.ai.internal.seats.Rules;

/** Passes the searches' questions on to the user's game. */
final class TabletopRules<S extends TabletopState<S, M>, M> extends Rules<S, M> {
    private static final int FIRST_DRAW = new Dice(0).nextInt(Integer.MAX_VALUE);

    @Override
    protected int askSeats(S state) {
        return state.seats();
    }

    @Override
    protected Turn<M> askTurn(S state) {
        return state.turn();
    }

    @Override
    protected S askPlay(S state, M move) {
        return state.play(move);
    }

    @Override
    protected S askGuess(S state, int seat, long seed) {
        return state.guess(seat, new Dice(seed));
    }

    /** To a search, a mere copy hides nothing. A guess may hit the true state by luck, but then it has used the dice. */
    @Override
    public boolean hidesFrom(S state, int seat) {
        Dice dice = new Dice(0);
        S guess = Contract.given(state.guess(seat, dice), "guess() gave null", state);
        return dice.nextInt(Integer.MAX_VALUE) != FIRST_DRAW || (guess != state && !guess.equals(state));
    }

    /** The turn of a state that a user has asked about. */
    Decision<M> choice(S state) {
        Decision<M> turn = turn(state, seats(state));
        if (turn.isOver()) {
            throw Contract.gameIsOver(turn, state);
        }
        if (turn.isChance()) {
            throw new IllegalArgumentException(
                    "It is chance's turn, so no seat has a move to find. Play one of its outcomes first, in: "
                            + Contract.show(state));
        }
        return turn;
    }
}
