package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/** Hex on a web page, with the usual levels and verdicts, which need nothing but the rules. */
public final class HexPage implements Supplier<WebGame<Hex, GridPosition>> {
    @Override
    public WebGame<Hex, GridPosition> get() {
        return WebGame.of("toolbox-hex", Hex.start(7), HexPage::scene, (game, cell) -> Clicks.on(cell))
                .withTitle("Hex")
                .withRules("Place a stone on any free cell. Join the two edges of your colour with a chain of stones.");
    }

    private static Scene scene(Hex game) {
        Scene scene = Scene.of(game.board()
                        .map((stone, x, y) ->
                                stone == Stone.FREE ? Look.EMPTY : Look.piece(stone == Stone.X ? 0 : 1, "stone")))
                .withHexes(HexLayout.AXIAL)
                .withEdge(Direction.UP, 0)
                .withEdge(Direction.DOWN, 0)
                .withEdge(Direction.LEFT, 1)
                .withEdge(Direction.RIGHT, 1);
        return game.outcome().isOver() ? scene.withWinners(game.winningChain()) : scene;
    }
}
