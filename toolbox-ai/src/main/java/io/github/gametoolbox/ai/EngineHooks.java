package io.github.gametoolbox.ai;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whom an engine asks for what.
 *
 * @param knowledge makes the promises
 * @param judge has the evaluation; null if it is that of a plain knowledge
 */
record EngineHooks<S extends GameState<S, M>, M>(
        Knowledge<S, M> knowledge, @Nullable Heuristics<S, M> judge) {
    static <S extends GameState<S, M>, M> EngineHooks<S, M> of(Knowledge<S, M> knowledge) {
        return new EngineHooks<>(knowledge, knowledge instanceof Heuristics<S, M> own ? own : null);
    }

    EngineHooks<S, M> judgedBy(Heuristics<S, M> other) {
        return new EngineHooks<>(knowledge, Objects.requireNonNull(other, "judge"));
    }

    /** All guesses but the evaluation, or null if the knowledge makes none. */
    @Nullable
    Heuristics<S, M> guesses() {
        return knowledge instanceof Heuristics<S, M> own ? own : null;
    }

    /** The guesses for a selective search, or null if it is to search every move. A judge alone makes it selective too. */
    @Nullable
    Heuristics<S, M> selective() {
        if (guesses() != null || judge == null) {
            return guesses();
        }
        return new Heuristics<>() {
            @Override
            public List<M> candidates(S state) {
                return knowledge.candidates(state);
            }
        };
    }
}
