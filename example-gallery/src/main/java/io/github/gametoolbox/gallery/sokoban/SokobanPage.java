package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.List;
import java.util.function.Supplier;

/** Sokoban on a web page, with a level for each round. */
public final class SokobanPage implements Supplier<WebGame<Sokoban, Push>> {
    @Override
    public WebGame<Sokoban, Push> get() {
        List<Sokoban> levels = Levels.parse(Main.OWN_LEVELS);
        return WebGame.tabletop("toolbox-sokoban", levels.get(0), SokobanPage::scene, SokobanPage::clicks)
                .withTitle("Sokoban")
                .withRules(
                        "Push every box onto a green goal. Click a box and then where it goes: you walk there by yourself.")
                .withLaterStarts(levels.subList(1, levels.size()))
                .withSolutions((game, limits) -> Puzzles.shortest(game, new PushesNeeded(game), limits));
    }

    private static Scene scene(Sokoban game) {
        return Scene.of(game.tiles.map((tile, x, y) -> look(tile, game.worker.equals(new GridPosition(x, y)))));
    }

    private static Look look(Tile tile, boolean hasWorker) {
        if (tile == Tile.WALL) {
            return Look.EMPTY.withGround(0x6f72d6, "wall");
        }
        Look look = hasWorker ? Look.piece(0, "worker") : tile.hasBox() ? Look.block("box") : Look.EMPTY;
        return tile.isGoal() ? look.withGround(0x1f9d6b, "goal") : look;
    }

    private static Clicks clicks(Sokoban game, Push push) {
        return Clicks.on(push.box(), push.box().step(push.direction()));
    }
}
