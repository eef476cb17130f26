package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.SearchResult;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks further than a {@link Greedy} player where that is cheap: in a game for two sides, where there are few moves. Those are
 * mostly endings. In a game such as Clobber a greedy player spoils so many that the result says little of what went before, and even
 * random moves often beat it. In other games the time is better spent on more games.
 */
final class Lookahead<S, M> {
    /** The search counts values in whole points, so many to a value of 1. */
    private static final float POINTS = 10_000;

    private final Greedy<S, M> greedy;
    private final float usualMoves;
    private @Nullable Minimax<Valued<S, M>, M> engine;

    /** A state whose moves are paid for, and whose result is its value. */
    private record Valued<S, M>(S state, Lookahead<S, M> owner) implements GameState<Valued<S, M>, M> {
        @Override
        public Side turn() {
            return ((GameState<?, ?>) state).turn();
        }

        @Override
        public List<M> moves() {
            return owner.greedy.playout().rules().turn(state).moves();
        }

        @Override
        public Valued<S, M> play(M move) {
            return new Valued<>(owner.greedy.playout().after(state, move), owner);
        }

        @Override
        public Outcome outcome() {
            double[] payoffs = owner.greedy.playout().payoffs(state);
            if (payoffs == null) {
                return Outcome.ONGOING;
            }
            int lead = points(owner.greedy.viewer().outline().scale().value(payoffs[0]));
            return Outcome.points(Math.max(0, lead), Math.max(0, -lead));
        }
    }

    private static final class Values<S, M> implements Knowledge<Valued<S, M>, M> {
        @Override
        public int evaluate(Valued<S, M> game) {
            return points(game.owner.greedy.guess(game.state, game.turn() == Side.FIRST ? 0 : 1));
        }
    }

    /** Takes how many moves there are to choose from in this game, on average. With 0 it never searches. */
    Lookahead(Greedy<S, M> greedy, float usualMoves) {
        this.greedy = greedy;
        this.usualMoves = usualMoves;
    }

    private static int points(float value) {
        return (int) Math.rint(POINTS * Math.max(-9, Math.min(9, value)));
    }

    Greedy.Choice<S> best(S state, Turn<M> turn) {
        if (turn.moves().size() > Tuning.FEW_MOVES * usualMoves) {
            return greedy.best(state, turn);
        }
        if (engine == null) {
            engine = Minimax.builder(new Values<S, M>()).build();
        }
        SearchResult<M> found =
                engine.search(new Valued<>(state, this), Limits.nodes((long) (Tuning.NODES_A_USUAL_MOVE * usualMoves)));
        return new Greedy.Choice<>(
                turn.moves().indexOf(found.move()),
                greedy.playout().after(state, found.move()),
                found.score().margin() / POINTS);
    }
}
