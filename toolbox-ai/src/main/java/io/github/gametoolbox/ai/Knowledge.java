package io.github.gametoolbox.ai;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * What you know about a game beyond its rules. Every method is optional: override those that you can answer.
 *
 * <p>The methods are asked only about games that are still on, and always answer for the side to move. They must depend
 * on the state alone, and with several threads they are called from all of them. An evaluation may be as wrong as it
 * likes. The candidates, bounds, key and book are promises, and a false one gives wrong results.
 * Where the engine can tell, as with crossed or unproven bounds or an illegal book move, it throws IllegalStateException.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public interface Knowledge<S extends GameState<S, M>, M> {
    /**
     * Estimates a position where a limited search stops looking.
     *
     * @param state the position
     * @return how far the side to move is ahead, in the unit of {@link Outcome#points(int, int)} if the game has
     *     points; 0 by default. Beyond {@link Score#MAX_MARGIN} either way, the search throws IllegalStateException.
     */
    default int evaluate(S state) {
        return 0;
    }

    /**
     * Names the moves, such as captures, that upset the evaluation too much to stop before them. At its depth limit the
     * search goes on with these for up to 32 plies, and either side may take the evaluation instead.
     *
     * @param state the position
     * @return some of the legal moves, the most promising first; none by default
     */
    default List<M> noisyMoves(S state) {
        return List.of();
    }

    /**
     * Chooses and orders the moves to search. A move may be left out only if it is provably no better than one that
     * stays, where a faster win and a slower loss count as better.
     *
     * <p>If you only leave moves out, and keep the rest in the order of {@link GameState#moves()}, the engine orders them
     * by what it learns as it goes. If you often change which moves make up the first half, or their order, a search of
     * every move follows your order instead.
     *
     * @param state the position
     * @return at least one legal move; all of them by default
     */
    default List<M> candidates(S state) {
        return state.moves();
    }

    /**
     * Gives a proven lower bound.
     *
     * @param state the position
     * @return a score that the side to move can certainly reach; {@code Score.loss(1)} by default
     */
    default Score atLeast(S state) {
        return Score.WORST;
    }

    /**
     * Gives a proven upper bound.
     *
     * @param state the position
     * @return a score that the side to move certainly cannot beat; {@code Score.win(1)} by default
     */
    default Score atMost(S state) {
        return Score.BEST;
    }

    /**
     * Offers a 64-bit key for states, which turns the engine's table into one {@code long[]} with 16 bytes an entry.
     *
     * <p>Equal keys promise equal scores for the side to move. So a hash code will not do, but mirror images may share a
     * key. Every {@code long} is a valid key. This method is asked once, when the engine is built.
     *
     * @return the function from a state to its key; empty by default, and the table then compares states by equals
     */
    default Optional<ToLongFunction<S>> key() {
        return Optional.empty();
    }

    /**
     * Looks a position up in an opening book. The engine asks about the position that it was given and those on its
     * answer, not about every position that it searches, so a look-up may be slow.
     *
     * @param state the position
     * @return a best move with its exact score, or empty, as by default, if the book does not have the position
     */
    default Optional<ScoredMove<M>> bookMove(S state) {
        return Optional.empty();
    }
}
