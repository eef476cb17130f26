package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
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

    /** A player who takes any of the equally good moves, where {@link Minimax} would play the same game every time. */
    Strategy<S, M> varied(Dice dice) {
        if (!(engine instanceof Minimax<?, ?>)) {
            return this;
        }
        return state -> {
            if (state.moves().size() == 1) {
                return choose(state);
            }
            List<ScoredMove<M>> all = engine.analyze(state, limits);
            int equal = 1;
            while (equal < all.size()
                    && all.get(equal).score().equals(all.get(0).score())) {
                equal++;
            }
            return all.get(dice.nextInt(equal)).move();
        };
    }
}
