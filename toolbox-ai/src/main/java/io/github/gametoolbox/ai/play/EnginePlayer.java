package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.List;
import java.util.Objects;

/** Lets an engine play. */
class EnginePlayer<S extends GameState<S, M>, M> implements Strategy<S, M> {

    private final Engine<S, M> engine;
    private final Limits limits;

    EnginePlayer(Engine<S, M> engine, Limits limits) {
        this.engine = Objects.requireNonNull(engine, "engine");
        this.limits = Objects.requireNonNull(limits, "limits");
    }

    @Override
    public M choose(S state) {
        List<M> moves = state.outcome().isOver() ? List.of() : state.moves();
        return moves.size() == 1 ? moves.get(0) : engine.search(state, limits).move();
    }

    boolean isMinimax() {
        return engine instanceof Minimax<?, ?>;
    }

    List<ScoredMove<M>> analyze(S state) {
        return engine.analyze(state, limits);
    }
}
