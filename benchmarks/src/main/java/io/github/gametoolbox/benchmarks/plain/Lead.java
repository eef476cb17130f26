package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import java.util.function.ToIntFunction;

/** Knows only how far the side to move is ahead. */
record Lead<S extends GameState<S, M>, M>(ToIntFunction<S> lead) implements Knowledge<S, M> {
    @Override
    public int evaluate(S state) {
        return lead.applyAsInt(state);
    }
}
