package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.GridPosition;

/**
 * The computer's ways to play, none of which ever loses. A seed only chooses among the equally good first moves of a
 * round.
 */
public final class Computer {
    private Computer() {}

    /** Rounds of Tic-Tac-Toe against the engine. */
    public static Series<TicTacToe, GridPosition> series(long seed) {
        return new Series<>(TicTacToe.start(), Computer::searching, seed);
    }

    /** Plays either game with the engine, which knows nothing but the rules. */
    public static <S extends GameState<S, M>, M> Player<S, M> searching(long seed) {
        return state -> {
            Minimax<S, M> engine =
                    isFirstMove(state) ? Minimax.<S, M>builder().seed(seed).build() : new Minimax<>();
            return engine.analyze(state, Limits.none()).get(0).move();
        };
    }

    /** Plays Fifteen with {@link MagicPlayer}, which does sums and no search. */
    static Player<Fifteen, Integer> magic(long seed) {
        return state -> (isFirstMove(state) ? MagicPlayer.opening(seed) : new MagicPlayer()).choose(state);
    }

    /** Plays Tic-Tac-Toe with {@link MagicPlayer}. */
    static Player<TicTacToe, GridPosition> magicOnBoard(long seed) {
        return MagicSquare.onBoard(magic(seed));
    }

    private static boolean isFirstMove(GameState<?, ?> state) {
        return state.moves().size() >= 8;
    }
}
