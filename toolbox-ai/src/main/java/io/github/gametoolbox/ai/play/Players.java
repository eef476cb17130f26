package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.Objects;

/**
 * The usual computer players, each in one call. They need only the rules.
 *
 * <pre>{@code
 * new TerminalGame<>(new Series<>(nim, Players.minimax(nim, Limits.depth(8)))).play();
 * new TerminalRound<>(Round.of(pig, 42)).withComputer(1, Players.monteCarlo(pig, Limits.nodes(20_000), 1)).play();
 * }</pre>
 *
 * <p>The start only tells Java the game's types, so any state of the game will do. Each player has an engine or a planner of
 * its own. To give it an evaluation or other settings, build one and pass it to {@link Player#of} or
 * {@link Strategy#of(Planner, Limits)}.
 */
public final class Players {
    private Players() {}

    /**
     * Plays by {@link Minimax}, for a game in which it can see the end.
     *
     * @param start a state of the game
     * @param limits the limits for each move; with {@link Limits#none()} it plays perfectly
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new player
     */
    public static <S extends GameState<S, M>, M> Player<S, M> minimax(S start, Limits limits) {
        Objects.requireNonNull(start, "start");
        return Player.of(new Minimax<S, M>(), limits);
    }

    /**
     * Plays by {@link MonteCarlo}, for a game that is too large to solve.
     *
     * @param start a state of the game
     * @param limits the limits for each move
     * @param seed chooses the random playouts
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new player
     */
    public static <S extends GameState<S, M>, M> Player<S, M> monteCarlo(S start, Limits limits, long seed) {
        Objects.requireNonNull(start, "start");
        return Player.of(MonteCarlo.<S, M>builder().seed(seed).build(), limits);
    }

    /**
     * Plays by {@link Planner#monteCarlo(long)}, for a game that has secrets or is too large to solve.
     *
     * @param start a state of the game
     * @param limits the limits for each move
     * @param seed chooses the random playouts
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new strategy
     */
    public static <S extends TabletopState<S, M>, M> Strategy<S, M> monteCarlo(S start, Limits limits, long seed) {
        Objects.requireNonNull(start, "start");
        return Strategy.of(Planner.<S, M>monteCarlo(seed), limits);
    }

    /**
     * Plays by {@link Planner#expectimax()}, for a game without secrets in which it can see the end.
     *
     * @param start a state of the game
     * @param limits the limits for each move; with {@link Limits#none()} it solves the game at its first choice
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new strategy
     */
    public static <S extends TabletopState<S, M>, M> Strategy<S, M> expectimax(S start, Limits limits) {
        Objects.requireNonNull(start, "start");
        return Strategy.of(Planner.<S, M>expectimax(), limits);
    }
}
