package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.ai.tabletop.TwoSeats;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Passes a round's questions on to either kind of state. */
final class Rulebook<S, M> extends Rules<S, M> {
    private interface Guess<S> {
        S of(S state, int seat, Dice dice);
    }

    private final Function<S, TabletopState<?, M>> seated;
    private final BiFunction<S, M, S> play;
    private final Guess<S> guess;

    private Rulebook(Function<S, TabletopState<?, M>> seated, BiFunction<S, M, S> play, Guess<S> guess) {
        this.seated = seated;
        this.play = play;
        this.guess = guess;
    }

    static <S extends GameState<S, M>, M> Rulebook<S, M> twoSides() {
        return new Rulebook<S, M>(TwoSeats::new, S::play, (state, seat, dice) -> state);
    }

    static <S extends TabletopState<S, M>, M> Rulebook<S, M> tabletop() {
        return new Rulebook<S, M>(state -> state, S::play, S::guess);
    }

    @Override
    protected int askSeats(S state) {
        return seated.apply(state).seats();
    }

    @Override
    protected Turn<M> askTurn(S state) {
        return seated.apply(state).turn();
    }

    @Override
    protected S askPlay(S state, M move) {
        return play.apply(state, move);
    }

    @Override
    protected S askGuess(S state, int seat, long seed) {
        return guess.of(state, seat, new Dice(seed));
    }

    @SuppressWarnings("unchecked") // Every Decision is a Turn with the same moves.
    Turn<M> turn(S state) {
        return (Turn<M>) turn(state, seats(state));
    }
}
