package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Rules;

/**
 * Whoever chooses moves in a game of two sides: an engine, chance, a person, or a lambda of your own.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
@FunctionalInterface
public interface Player<S extends GameState<S, M>, M> extends Strategy<S, M> {
    /**
     * Chooses a move.
     *
     * @param state a game that is still on
     * @return one of its legal moves
     */
    @Override
    M choose(S state);

    /**
     * Lets an engine play. A depth limit makes a fair level of strength: it looks less far ahead but makes no random
     * blunders, and even at depth 1 it takes a win in one. Give the engine a seed to vary its play. An only move is
     * played at once. {@link Players} makes the usual ones in one call.
     *
     * @param engine the engine
     * @param limits the limits for each move
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a player that fails as {@link Engine#search} does
     */
    static <S extends GameState<S, M>, M> Player<S, M> of(Engine<S, M> engine, Limits limits) {
        final class OfEngine extends EnginePlayer<S, M> implements Player<S, M> {
            OfEngine() {
                super(engine, limits);
            }
        }
        return new OfEngine();
    }

    /**
     * Plays any legal move with equal chance.
     *
     * @param seed the same seed gives the same choices, on every JVM and in the browser
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a player that throws IllegalArgumentException if the game is over
     */
    static <S extends GameState<S, M>, M> Player<S, M> random(long seed) {
        return new RandomPlayer<S, M>(Rules::of, seed)::choose;
    }
}
