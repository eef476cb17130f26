package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Heuristics;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A model's evaluation, as the engines for two sides ask for it. */
record LearntHeuristics<S extends GameState<S, M>, M>(Guesser<S> guesser) implements Heuristics<S, M> {
    @Override
    public int evaluate(S state) {
        return guesser.evaluation(state);
    }

    @Override
    public Optional<ToDoubleFunction<S>> fineEvaluation() {
        return guesser.needsFractions() ? Optional.of(guesser::lead) : Optional.empty();
    }

    @Override
    public double winChance(S state) {
        return guesser.winChance(state);
    }

    @Override
    public int playoutPlies() {
        return 0;
    }
}
