package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TabletopState;

/**
 * Levels of play for any game, with no need for an evaluation.
 *
 * <pre>{@code
 * Match match = new Arena<>(start).play(Skill.HARD.player(1), Skill.EASY.player(2), 20, 1);
 * }</pre>
 *
 * <p>Each level is a {@link MonteCarlo} with a limit of nodes, so it is as strong on a slow machine as on a fast one. From
 * {@link #EASY} on it takes a win in one and avoids a loss in one, unless there are more than about 250 moves.
 */
public enum Skill {
    /** 200 nodes for a move. */
    BEGINNER(200),

    /** 2,000 nodes for a move. */
    EASY(2_000),

    /** 20,000 nodes for a move. */
    MEDIUM(20_000),

    /** 200,000 nodes for a move. */
    HARD(200_000);

    private final int nodes;

    Skill(int nodes) {
        this.nodes = nodes;
    }

    /**
     * Makes a player of this level.
     *
     * @param seed the same seed gives the same play, on every JVM and in the browser
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a player with an engine of its own, which fails as {@link MonteCarlo#search} does
     */
    public <S extends GameState<S, M>, M> Player<S, M> player(long seed) {
        return Player.of(MonteCarlo.<S, M>builder().seed(seed).build(), Limits.nodes(nodes));
    }

    /**
     * Makes a strategy of this level, for a game with dice, secrets or any number of seats.
     *
     * @param seed the same seed gives the same play, on every JVM and in the browser
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a strategy with a {@linkplain Planner#monteCarlo(long) planner} of its own
     */
    public <S extends TabletopState<S, M>, M> Strategy<S, M> strategy(long seed) {
        return Strategy.of(Planner.<S, M>monteCarlo(seed), Limits.nodes(nodes));
    }
}
