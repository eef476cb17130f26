package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Checks;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The user's game as the planners' searches see it. */
final class CheckedRules<S extends TabletopState<S, M>, M> implements Rules<S, M> {
    private static final int FIRST_DRAW = new Dice(0).nextInt(Integer.MAX_VALUE);

    @Override
    public int seats(S state) {
        return Checks.seats(state.seats(), state);
    }

    @Override
    public TurnView<M> turn(S state) {
        return checked(state.turn(), state);
    }

    @Override
    public @Nullable TurnView<M> end(S state) {
        Turn<M> turn = state.turn();
        return turn == null || turn.isOver() ? checked(turn, state) : null;
    }

    private TurnView<M> checked(@Nullable Turn<M> turn, S state) {
        return Checks.turn(Contract.given(turn, "turn() gave null", state).view(), state.seats(), state);
    }

    /** A guess may hit the true state by luck, but then it has used the dice. */
    @Override
    public boolean hasSecretsFrom(S state, int seat) {
        Dice dice = new Dice(0);
        S guess = Checks.guessed(state.guess(seat, dice), state);
        return dice.nextInt(Integer.MAX_VALUE) != FIRST_DRAW || !Objects.equals(guess, state);
    }

    @Override
    public S play(S state, M move) {
        return Checks.played(state.play(Checks.move(move, state)), move, state);
    }

    @Override
    public S guess(S state, int seat, long seed) {
        return Checks.guessed(state.guess(seat, new Dice(seed)), state);
    }
}
