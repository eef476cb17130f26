package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/**
 * Measures one player against another.
 *
 * <pre>{@code
 * Match match = new Arena<>(start).play(challenger, champion, 200, 4711);
 * boolean stronger = match.eloAtLeast() > 0;
 * }</pre>
 *
 * <p>Games come in pairs. Each pair begins with a few random moves, so that even players who never vary give different
 * games, and is played from both sides, so that a lopsided opening favours neither.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Arena<S extends GameState<S, M>, M> {
    private static final int DEFAULT_OPENING_PLIES = 4;
    private static final int DEFAULT_MAX_PLIES = 1_000;

    private final S start;
    private final int openingPlies;
    private final int maxPlies;

    /**
     * Sets up an arena with openings of 4 plies, and games of up to 1,000 more.
     *
     * @param start where each opening begins
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Arena(S start) {
        this(start, DEFAULT_OPENING_PLIES, DEFAULT_MAX_PLIES);
    }

    private Arena(S start, int openingPlies, int maxPlies) {
        if (start.outcome().isOver()) {
            throw new IllegalArgumentException("An arena needs a game that is still on, but got: " + start);
        }
        this.start = start;
        this.openingPlies = openingPlies;
        this.maxPlies = maxPlies;
    }

    /**
     * Chooses the length of the random openings. An opening stops short of a move that would end the game.
     *
     * @param plies the number of random moves. With 0, the interval means something only if a player varies its play.
     * @return an arena like this one, with such openings
     * @throws IllegalArgumentException if {@code plies} is negative
     */
    public Arena<S, M> withOpeningPlies(int plies) {
        if (plies < 0) {
            throw new IllegalArgumentException("An opening must have 0 plies or more, but got " + plies);
        }
        return new Arena<>(start, plies, maxPlies);
    }

    /**
     * Chooses when a game counts as endless. It is then a draw, and {@link Match#unfinished()} counts it.
     *
     * @param plies the most moves after the opening, of both sides together
     * @return an arena like this one, with that limit
     * @throws IllegalArgumentException if {@code plies} is below 1
     */
    public Arena<S, M> withMaxPlies(int plies) {
        if (plies < 1) {
            throw new IllegalArgumentException("A game must be allowed 1 ply or more, but got " + plies);
        }
        return new Arena<>(start, openingPlies, plies);
    }

    /**
     * Plays a match on the calling thread. What a player or the game throws reaches the caller unchanged.
     *
     * @param player the player to measure
     * @param opponent the player to measure against
     * @param games an even number, at least 2
     * @param seed chooses the openings
     * @return the result from the point of view of {@code player}
     * @throws IllegalArgumentException if the number of games is odd or below 2
     * @throws IllegalStateException if a player chooses a move that is not legal
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public Match play(Player<S, M> player, Player<S, M> opponent, int games, long seed) {
        Objects.requireNonNull(player, "player");
        Objects.requireNonNull(opponent, "opponent");
        if (games < 2 || games % 2 != 0) {
            throw new IllegalArgumentException(
                    "Each opening is played from both sides, so games must be even and at least 2, but was " + games);
        }
        Player<S, M> chance = Player.random(seed);
        Match match = Match.NO_GAMES;
        for (int pair = 0; pair < games / 2; pair++) {
            S opening = opening(chance);
            match = match.after(
                    game(opening, player, Side.FIRST, opponent), game(opening, player, Side.SECOND, opponent));
        }
        return match;
    }

    private S opening(Player<S, M> chance) {
        S state = start;
        for (int ply = 0; ply < openingPlies; ply++) {
            S next = state.play(chance.choose(state));
            if (next.outcome().isOver()) {
                break;
            }
            state = next;
        }
        return state;
    }

    private Outcome game(S opening, Player<S, M> player, Side side, Player<S, M> opponent) {
        S state = opening;
        for (int ply = 0; ply < maxPlies && !state.outcome().isOver(); ply++) {
            boolean playersTurn = state.turn() == side;
            M move = (playersTurn ? player : opponent).choose(state);
            // An interrupted engine answers at once, and such moves must not count.
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The thread was interrupted before the match was over.");
            }
            if (move == null || !state.moves().contains(move)) {
                throw new IllegalStateException("The " + (playersTurn ? "player" : "opponent") + " chose " + move
                        + ", which is not a legal move in: " + state);
            }
            state = state.play(move);
        }
        return state.outcome();
    }
}
