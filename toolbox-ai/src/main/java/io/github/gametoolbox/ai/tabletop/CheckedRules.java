package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.turns.Referee;
import io.github.gametoolbox.ai.internal.turns.Rules;

/** The user's game as the planners' searches see it. */
final class CheckedRules<S extends TabletopState<S, M>, M> implements Rules<S, M> {
    @Override
    public int seats(S state) {
        return Referee.seats(state.seats(), state);
    }

    @Override
    public Turn<M> turn(S state) {
        return Referee.turn(state.turn(), state.seats(), state);
    }

    @Override
    public S play(S state, M move) {
        return Referee.played(state.play(Referee.move(move, state)), move, state);
    }

    @Override
    public S guess(S state, int seat, long seed) {
        return Referee.guessed(state.guess(seat, new Dice(seed)), state);
    }
}
