package io.github.gametoolbox.site;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.connectfour.Advisor;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Level;
import io.github.gametoolbox.connectfour.Stone;
import io.github.gametoolbox.grid.GridLine;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The element {@code <four-in-a-row>}. A move is a click on a column's top cell, which the skin makes as tall as the board. */
public final class FourInARowGame implements Supplier<WebGame<ConnectFour, Integer>> {
    private static final BoardSize SIZE = BoardSize.STANDARD;

    /** Made when first asked for, since only one of an element's Workers needs its table. */
    private @Nullable Advisor advisor;

    @Override
    public WebGame<ConnectFour, Integer> get() {
        ConnectFour start = ConnectFour.start(SIZE);
        ConnectFour poster = start;
        for (int column : new int[] {1, 2, 2, 3, 4, 3, 3, 4, 5, 4, 4}) {
            poster = poster.play(column);
        }
        WebGame<ConnectFour, Integer> game = WebGame.of(
                        "four-in-a-row", start, FourInARowGame::scene, FourInARowGame::clicks)
                .withTitle("Four in a Row")
                .withRules("Drop your discs, and line up four before the computer does.")
                .withPoster(poster)
                .withSkin("io/github/gametoolbox/site/four-in-a-row.js")
                .withScores(this::scoreColumns)
                .withResource("io/github/gametoolbox/connectfour/book-7x6.txt");
        for (Level level : Level.values()) {
            game = game.withLevel(level.toString(), level::opponent);
        }
        return game;
    }

    private static Scene scene(ConnectFour game) {
        Scene scene = Scene.of(game.board().map((stone, x, y) -> look(stone)));
        for (GridLine line : game.winningLines()) {
            scene = scene.withLine(line);
        }
        return scene;
    }

    private static Look look(Stone stone) {
        return stone == Stone.NONE ? Look.EMPTY : Look.piece(stone == Stone.of(Side.FIRST) ? 0 : 1, "disc");
    }

    private static Clicks clicks(ConnectFour game, int column) {
        return Clicks.on(new GridPosition(column, 0));
    }

    private List<ScoredMove<Integer>> scoreColumns(ConnectFour game, Limits limits) {
        if (advisor == null) {
            advisor = new Advisor(SIZE);
        }
        return advisor.scoreColumns(game, limits);
    }
}
