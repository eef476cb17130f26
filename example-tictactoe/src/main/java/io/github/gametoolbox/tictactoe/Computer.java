package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.GridPosition;

/** The opponent that never loses. */
public final class Computer {
    private Computer() {}

    /** Rounds against the computer. The seed decides its first move of each round, among the equally good ones. */
    public static Series<TicTacToe, GridPosition> series(long seed) {
        Minimax<TicTacToe, GridPosition> seeded =
                Minimax.<TicTacToe, GridPosition>builder().seed(seed).build();
        return new Series<>(TicTacToe.start(), playingBest(seeded), playingBest(new Minimax<>()));
    }

    /** Scoring every move makes the choice independent of what the engine remembers from earlier rounds. */
    static Player<TicTacToe, GridPosition> playingBest(Minimax<TicTacToe, GridPosition> ai) {
        return state -> ai.analyze(state, Limits.none()).get(0).move();
    }
}
