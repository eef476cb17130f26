package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.learn.Model;
import java.util.function.BiFunction;

/** One side of a match. */
@FunctionalInterface
interface Entrant<S extends GameState<S, M>, M> extends AutoCloseable {
    /** Gives a player who remembers no earlier game. The clock does not run meanwhile. */
    Player<History<S, M>, M> newGame(Allowance allowance, long seed);

    @Override
    default void close() {}

    static <S extends GameState<S, M>, M> Entrant<S, M> of(BiFunction<Limits, Long, Player<S, M>> players) {
        return (allowance, seed) -> {
            Player<S, M> player = players.apply(allowance.limits(), seed);
            return game -> player.choose(game.state());
        };
    }

    static <S extends GameState<S, M>, M> Entrant<S, M> of(Model<S> model) {
        return Entrant.<S, M>of((limits, seed) -> Model.player(model, limits, seed));
    }
}
