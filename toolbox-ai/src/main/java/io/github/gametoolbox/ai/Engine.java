package io.github.gametoolbox.ai;

import java.util.List;

/**
 * Finds good moves within limits. An engine runs one search at a time, and can be used again however the last one
 * ended. What the game's own code throws reaches the caller unchanged. A later release may add engines.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public sealed interface Engine<S extends GameState<S, M>, M> permits Minimax, MonteCarlo {
    /**
     * Looks for the best move until it is certain, a limit is reached or the thread is interrupted. The interrupt flag
     * stays set.
     *
     * @param state a game that is still on
     * @param limits when to stop
     * @return the best legal move so far, with its score and line
     * @throws IllegalArgumentException if the game is over
     * @throws IllegalStateException if this engine is already searching, or the game breaks its contract
     */
    SearchResult<M> search(S state, Limits limits);

    /**
     * Scores every legal move. It stops as {@link #search} does, and moves that are not settled by then have estimates.
     *
     * @param state a game that is still on
     * @param limits when to stop
     * @return an unmodifiable list, best first, where a move's score is that of {@code state} if the move is played. A
     *     move that is sure to win goes before one that only has a higher estimate.
     * @throws IllegalArgumentException if the game is over
     * @throws IllegalStateException if this engine is already searching, or the game breaks its contract
     */
    List<ScoredMove<M>> analyze(S state, Limits limits);

    /**
     * Drops all that earlier searches have left, so that the engine answers as a newly built one would. Its seed starts
     * again too. Use it between games that should not depend on each other.
     *
     * @throws IllegalStateException if this engine is searching
     */
    void forget();
}
