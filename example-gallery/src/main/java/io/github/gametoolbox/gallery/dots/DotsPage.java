package io.github.gametoolbox.gallery.dots;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.List;
import java.util.function.Supplier;

/** Dots and Boxes on a web page. */
public final class DotsPage implements Supplier<WebGame<Dots, GridPosition>> {

    private static final List<Look> BOXES = List.of(
            Look.EMPTY, Look.EMPTY.withGround(0xb9d3fa, "Blue’s box"), Look.EMPTY.withGround(0xfac3bd, "Red’s box"));

    @Override
    public WebGame<Dots, GridPosition> get() {
        return WebGame.of(
                        "toolbox-dots",
                        Dots.START,
                        DotsPage::scene,
                        (game, line) -> Clicks.border(boxAfter(line), side(line)))
                .withTitle("Dots and Boxes")
                .withRules(
                        "Draw a line between two dots. The fourth side of a box wins it, and you move again. Most boxes win.")
                .withSeat("Blue", 0x2563d4)
                .withSeat("Red", 0xd93a2f)
                .withLearner(Training.LEARNER, Training.RESOURCE);
    }

    private static Scene scene(Dots game) {
        Scene scene = Scene.of(Grid2D.generate(
                        Dots.BOXES,
                        Dots.BOXES,
                        (x, y) -> BOXES.get(1 + game.sheet().get(2 * x + 1, 2 * y + 1))))
                .withBackground(0xfbf7ea)
                .withDots()
                .withPoints(game.first(), game.second())
                .withRefusal("Click between two dots that are not yet joined.");
        for (GridPosition line : Dots.LINES) {
            int seat = game.sheet().get(line);
            scene = scene.withBorder(
                    boxAfter(line), side(line), seat == Dots.NOBODY ? Look.EMPTY : Look.piece(seat, "line"));
        }
        return scene;
    }

    /** The box below a line or to its right. At the rim that lies outside the grid, which a border allows. */
    private static GridPosition boxAfter(GridPosition line) {
        return new GridPosition(line.x() / 2, line.y() / 2);
    }

    private static Direction side(GridPosition line) {
        return line.y() % 2 == 0 ? Direction.UP : Direction.LEFT;
    }
}
