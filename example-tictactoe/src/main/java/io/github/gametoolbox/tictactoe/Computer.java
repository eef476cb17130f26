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
        return searching(TicTacToe.start(), seed);
    }

    /** Rounds of either game against the engine, which knows nothing but the rules. */
    static <S extends GameState<S, M>, M> Series<S, M> searching(S start, long seed) {
        Minimax<S, M> seeded = Minimax.<S, M>builder().seed(seed).build();
        return new Series<>(start, playingBest(new Minimax<S, M>()), playingBest(seeded));
    }

    /** Rounds of Fifteen against {@link MagicPlayer}, which does sums and no search. */
    static Series<Fifteen, Integer> magic(long seed) {
        return new Series<>(Fifteen.start(), new MagicPlayer(), MagicPlayer.opening(seed));
    }

    /** Rounds of Tic-Tac-Toe against {@link MagicPlayer}. */
    static Series<TicTacToe, GridPosition> magicOnBoard(long seed) {
        return new Series<>(
                TicTacToe.start(),
                MagicSquare.onBoard(new MagicPlayer()),
                MagicSquare.onBoard(MagicPlayer.opening(seed)));
    }

    /** Scoring every move makes the choice independent of what the engine remembers from earlier rounds. */
    static <S extends GameState<S, M>, M> Player<S, M> playingBest(Minimax<S, M> ai) {
        return state -> ai.analyze(state, Limits.none()).get(0).move();
    }
}
