package io.github.gametoolbox.benchmarks.duel;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.SearchResult;

/** A search that plays within limits of its own. */
public interface Thinker<S, M> {
    /** Where a hand-written search stops. A greater depth counts as this one, or a solved position would swamp the average. */
    int MAX_DEPTH = 100;

    /** A move, with the last depth that was finished and the nodes that were spent. */
    record Thought<M>(M move, int depth, long nodes) {}

    Thought<M> think(S state);

    /** Drops all that earlier searches have left. */
    void forget();

    static <S extends GameState<S, M>, M> Thinker<S, M> of(Engine<S, M> engine, Limits limits) {
        return new Thinker<>() {
            @Override
            public Thought<M> think(S state) {
                SearchResult<M> result = engine.search(state, limits);
                return new Thought<>(result.move(), result.depth(), result.nodes());
            }

            @Override
            public void forget() {
                engine.forget();
            }
        };
    }
}
