package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import java.util.stream.Stream;

/** A position with the moves that led to it, which is how an outside engine is told about it. */
record History<S extends GameState<S, M>, M>(S state, List<M> played) implements GameState<History<S, M>, M> {
    @Override
    public Side turn() {
        return state.turn();
    }

    @Override
    public List<M> moves() {
        return state.moves();
    }

    @Override
    public History<S, M> play(M move) {
        return new History<>(
                state.play(move),
                Stream.concat(played.stream(), Stream.of(move)).toList());
    }

    @Override
    public Outcome outcome() {
        return state.outcome();
    }
}
