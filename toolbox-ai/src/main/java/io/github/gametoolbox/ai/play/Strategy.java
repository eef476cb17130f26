package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.Objects;

/**
 * Whoever chooses a seat's moves, in either kind of game. Every {@link Player} is one.
 *
 * <pre>{@code
 * Strategy<Pig, Move> computer = Players.monteCarlo(start, Limits.nodes(20_000), 1);
 * Strategy<Pig, Move> careful = pig -> pig.atStake() < 20 ? Move.ROLL : Move.HOLD;
 * }</pre>
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
@FunctionalInterface
public interface Strategy<S, M> {
    /**
     * Chooses a move.
     *
     * @param state a game in which a seat is to move. A session or an arena gives that seat's view, in which all
     *     that it cannot see is made up.
     * @return one of its legal moves
     */
    M choose(S state);

    /**
     * Lets a planner play. An only move is played at once. {@link Players} makes the usual ones in one call.
     *
     * @param planner the planner
     * @param limits the limits for each move
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a strategy that fails as {@link Planner#analyze} does
     */
    static <S extends TabletopState<S, M>, M> Strategy<S, M> of(Planner<S, M> planner, Limits limits) {
        Objects.requireNonNull(planner, "planner");
        Objects.requireNonNull(limits, "limits");
        return state -> planner.bestMove(state, limits);
    }

    /**
     * Plays an equilibrium. It picks each move at random, with the {@linkplain Equilibrium#chance chance} that the mix gives it.
     *
     * @param mix the chances
     * @param seed the same seed gives the same choices, on every JVM and in the browser
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a strategy for one thread at a time, which fails as {@link Equilibrium#chance} does
     */
    static <S extends TabletopState<S, M>, M> Strategy<S, M> of(Equilibrium<S, M> mix, long seed) {
        Objects.requireNonNull(mix, "mix");
        RandomPlayer<S, M> player = new RandomPlayer<S, M>(Rules::tabletop, seed);
        return state -> player.choose(state, move -> mix.chance(state, move));
    }

    /**
     * Plays any legal move with equal chance.
     *
     * @param seed the same seed gives the same choices, on every JVM and in the browser
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a strategy that throws IllegalArgumentException if the game is over
     */
    static <S extends TabletopState<S, M>, M> Strategy<S, M> random(long seed) {
        return new RandomPlayer<S, M>(Rules::tabletop, seed)::choose;
    }
}
