package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Lets an engine play. */
class EnginePlayer<S extends GameState<S, M>, M> implements Strategy<S, M> {

    private static final double NEAR = 0.1;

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

    /** The same player, unless it is a {@link Minimax}, which would play the same game every time. */
    static <S extends GameState<S, M>, M> Strategy<S, M> varied(Strategy<S, M> player, long seed) {
        if (player instanceof EnginePlayer<S, M> own && own.engine instanceof Minimax<?, ?>) {
            Dice dice = new Dice(seed);
            return state -> state.moves().size() == 1 ? own.choose(state) : own.anyNearTheBest(state, dice);
        }
        return player;
    }

    /** Estimates have no fixed unit. So a move is near the best if it is behind by a small part of what the middle one is. */
    private M anyNearTheBest(S state, Dice dice) {
        List<ScoredMove<M>> all = engine.analyze(state, limits);
        Score best = all.get(0).score();
        List<ScoredMove<M>> estimated = all.stream()
                .filter(each ->
                        !each.score().isProven() && Math.abs(each.score().margin()) < Score.MAX_MARGIN)
                .collect(Collectors.toList());
        List<ScoredMove<M>> near;
        if (estimated.contains(all.get(0))) {
            double reach = NEAR
                    * (best.margin()
                            - estimated.get(estimated.size() / 2).score().margin());
            estimated.removeIf(each -> best.margin() - each.score().margin() > reach);
            near = estimated;
        } else {
            near = all.stream().filter(each -> each.score().equals(best)).collect(Collectors.toList());
        }
        return near.get(dice.nextInt(near.size())).move();
    }
}
