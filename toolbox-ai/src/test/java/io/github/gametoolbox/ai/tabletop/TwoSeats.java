package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.GameState;

/** A game of two sides written as one of two seats, so that a test can hold the one kind against the other. */
public record TwoSeats<S extends GameState<S, M>, M>(S state) implements TabletopState<TwoSeats<S, M>, M> {
    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<M> turn() {
        return Rules.<S, M>of(state).turn(state);
    }

    @Override
    public TwoSeats<S, M> play(M move) {
        return new TwoSeats<>(state.play(move));
    }
}
