package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import java.util.List;
import java.util.Optional;

/** What a page needs of a game beyond its rules. The page knows a move as the number of its button, from 0. */
interface Game<S extends GameState<S, M>, M> {
    /** The game of the element with this tag. */
    static Game<?, ?> named(String tag) {
        return switch (tag) {
            case "tic-tac-toe" -> new TicTacToeGame();
            case "four-in-a-row" -> new FourInARowGame();
            default -> throw new IllegalArgumentException("There is no game called " + tag);
        };
    }

    S start();

    /** From weak to strong. */
    List<String> levels();

    String defaultLevel();

    /** The rounds that the terminal plays at this level with this seed. */
    Series<S, M> series(String level, long seed);

    /** Whose piece each cell holds. */
    Grid2D<Optional<Side>> owners(S state);

    List<GridLine> winningLines(S state);

    int button(M move);

    M move(int button);

    /** Scores every move, best first. */
    List<ScoredMove<M>> analyze(S state, Limits limits);
}
