package io.github.gametoolbox.site;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.GridLine;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.Mark;
import io.github.gametoolbox.tictactoe.TicTacToe;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/** The element {@code <tic-tac-toe>}. */
public final class TicTacToeGame implements Supplier<WebGame<TicTacToe, GridPosition>> {
    @Override
    public WebGame<TicTacToe, GridPosition> get() {
        TicTacToe poster = TicTacToe.start();
        for (int cell : new int[] {0, 2, 3, 4, 8, 6}) {
            poster = poster.play(new GridPosition(cell % 3, cell / 3));
        }
        Minimax<TicTacToe, GridPosition> engine = new Minimax<>();
        return WebGame.of("tic-tac-toe", TicTacToe.start(), TicTacToeGame::scene, (game, cell) -> Clicks.on(cell))
                .withTitle("Tic-Tac-Toe")
                .withRules("The computer never loses. Can you hold it to a draw?")
                .withPoster(poster)
                .withSkin("io/github/gametoolbox/site/tic-tac-toe.js")
                .withLevel("perfect", Computer::searching)
                // The whole game is small enough to prove at once.
                .withScores((game, limits) -> engine.analyze(game, Limits.none()));
    }

    private static Scene scene(TicTacToe game) {
        Scene scene = Scene.of(game.board().map((mark, x, y) -> look(mark)));
        for (GridLine line : game.winningLines()) {
            scene = scene.withLine(line);
        }
        return scene;
    }

    private static Look look(Mark mark) {
        return mark == Mark.FREE ? Look.EMPTY : Look.piece(mark == Mark.of(Side.FIRST) ? 0 : 1, "mark");
    }
}
