package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;

/**
 * Rounds of one game between a person and the computer, with their score card. It is a {@link Session} for two
 * sides, in which the person is player 0.
 *
 * <p>Every round starts from the same state. The person opens the first, and from then on the two swap sides.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Series<S extends GameState<S, M>, M> extends Session<S, M> {

    /**
     * Starts the first round.
     *
     * @param start where each round begins
     * @param computer chooses the computer's moves
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Series(S start, Player<S, M> computer) {
        this(start, always(Objects.requireNonNull(computer, "computer")), 0);
    }

    /**
     * Starts the first round, against a computer that plays each round from a seed of its own.
     *
     * @param start where each round begins
     * @param computer makes the computer's player for a round, as {@code Skill.HARD::player} does
     * @param seed decides the seeds of the rounds. A page with this seed has the same ones.
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Series(S start, LongFunction<? extends Player<S, M>> computer, long seed) {
        super(List.of(Rules.<S, M>of(start)), seed);
        setComputer(1, Objects.requireNonNull(computer, "computer"));
    }

    private static <T> LongFunction<T> always(T player) {
        return seed -> player;
    }

    /** {@return the position in this round} */
    public S state() {
        return current().state();
    }

    /** {@return the moves of this round so far, as an unmodifiable list} */
    public List<M> moves() {
        return current().moves();
    }

    /** {@return the side that the person has in this round} */
    public Side person() {
        return seatOf(0) == 0 ? Side.FIRST : Side.SECOND;
    }

    /** {@return the finished rounds, from the person's point of view} */
    public ScoreCard scoreCard() {
        return scoreCard(0);
    }
}
