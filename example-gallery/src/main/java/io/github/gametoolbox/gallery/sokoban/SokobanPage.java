package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.grid.Direction;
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
        return WebGame.tabletop(
                        "toolbox-sokoban",
                        levels.get(0),
                        game -> scene(game, game.worker, isLost(game)),
                        SokobanPage::clicks)
                .withTitle("Sokoban")
                .withRules(
                        "Push every box onto a green goal. Walk with the arrows, or click a box and then where it goes.")
                .withLaterStarts(levels.subList(1, levels.size()))
                .withSolutions((game, limits) -> Puzzles.shortest(game, new PushesNeeded(game), limits));
    }

    /** A move is a push. Walking is only a step towards one, so the worker may stand elsewhere than the game knows. */
    private static Scene scene(Sokoban game, GridPosition worker, boolean isLost) {
        Scene scene = Scene.of(game.tiles.map((tile, x, y) -> look(tile, worker.equals(new GridPosition(x, y)))))
                .withCaption(isLost ? "Stuck! Undo, or restart." : "");
        List<Push> pushes = game.turn().moves();
        for (Push push : pushes) {
            scene = scene.withMove(clicks(game, push), push);
        }
        for (Direction direction : Direction.ORTHOGONAL) {
            GridPosition next = worker.step(direction);
            if (pushes.contains(new Push(next, direction))) {
                scene = scene.withMove(Clicks.arrow(direction), new Push(next, direction));
            } else if (game.tiles.isInside(next) && game.tiles.get(next).isFree()) {
                scene = scene.withStep(Clicks.arrow(direction), () -> scene(game, next, isLost));
            }
        }
        return scene;
    }

    /** A scene must be quick, so this looks only a little way. The verdicts look further. */
    private static boolean isLost(Sokoban game) {
        return Puzzles.shortest(game, new PushesNeeded(game), Limits.nodes(300)).isImpossible();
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
