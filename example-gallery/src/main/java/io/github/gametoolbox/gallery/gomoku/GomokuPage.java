package io.github.gametoolbox.gallery.gomoku;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Gomoku on a web page. */
public final class GomokuPage implements Supplier<WebGame<Gomoku, Integer>> {
    @Override
    public WebGame<Gomoku, Integer> get() {
        return WebGame.of("toolbox-gomoku", Gomoku.START, GomokuPage::scene, GomokuPage::clicks)
                .withTitle("Gomoku")
                .withRules("Place a stone on any free point. Five or more in a row win, across, down or diagonally.")
                .withSeat("Black", 0x1d1c22)
                .withSeat("White", 0xfaf6ec)
                .withLevel("easy", seed -> computer(seed, 50))
                .withLevel("medium", seed -> computer(seed, 500))
                .withLevel("hard", seed -> computer(seed, 50_000))
                .withScores(Minimax.builder(new GomokuHeuristics()).build()::analyze);
    }

    private static Player<Gomoku, Integer> computer(long seed, int nodes) {
        return Player.of(Minimax.builder(new GomokuHeuristics()).seed(seed).build(), Limits.nodes(nodes));
    }

    private static Scene scene(Gomoku game) {
        Grid2D<Optional<Side>> stones =
                Grid2D.generate(Gomoku.SIZE, Gomoku.SIZE, (x, y) -> game.stoneAt(Gomoku.SIZE * y + x));
        Scene scene =
                Scene.of(stones.map((stone, x, y) -> stone.map(side -> Look.piece(side == Side.FIRST ? 0 : 1, "stone"))
                        .orElse(Look.EMPTY)));
        for (int i = 0, last = Gomoku.SIZE - 1; i <= last; i++) {
            scene = scene.withLink(new GridPosition(i, 0), new GridPosition(i, last))
                    .withLink(new GridPosition(0, i), new GridPosition(last, i));
        }
        // A longer row is several lines of five, which are drawn as one.
        Optional<Side> winner = game.outcome().winner();
        for (GridLine line : winner.isEmpty() ? List.<GridLine>of() : stones.lines(5)) {
            scene = line.stream().map(stones::get).allMatch(winner::equals) ? scene.withLine(line) : scene;
        }
        return scene.withBackground(0xe0b878);
    }

    private static Clicks clicks(Gomoku game, int cell) {
        return Clicks.on(new GridPosition(cell % Gomoku.SIZE, cell / Gomoku.SIZE));
    }
}
