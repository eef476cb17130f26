package io.github.gametoolbox.ai;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whom an engine asks for what.
 *
 * @param knowledge makes the promises
 * @param guesses has all guesses but the evaluation; null if the engine is not to guess
 * @param judge has the evaluation; null if it is that of a plain knowledge
 */
record EngineHooks<S extends GameState<S, M>, M>(
        Knowledge<S, M> knowledge,
        @Nullable Heuristics<S, M> guesses,
        @Nullable Heuristics<S, M> judge) {
    static <S extends GameState<S, M>, M> EngineHooks<S, M> of(Knowledge<S, M> knowledge) {
        Heuristics<S, M> guesses = knowledge instanceof Heuristics<S, M> given ? given : null;
        return new EngineHooks<>(knowledge, guesses, guesses);
    }

    EngineHooks<S, M> judgedBy(Heuristics<S, M> other) {
        Heuristics<S, M> none = new Heuristics<>() {
            @Override
            public List<M> candidates(S state) {
                return knowledge.candidates(state);
            }
        };
        return new EngineHooks<>(knowledge, guesses == null ? none : guesses, Objects.requireNonNull(other, "judge"));
    }
}
