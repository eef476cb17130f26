package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.grid.Notation;
import io.github.gametoolbox.web.Place.Border;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lays a grid of squares or hexes out as places. */
record GridLayout(Grid2D<Look> looks, @Nullable HexLayout hexes, Notation notation) {

    /** From corner to corner of a hex. */
    private static final double LONG_WAY = 2 / Math.sqrt(3);

    /** A border is drawn thinner, but can be clicked in all of this. */
    private static final double BORDER = 0.44;

    String shape() {
        return hexes == null ? "square" : hasFlatTops() ? "flat-hex" : "hex";
    }

    private boolean hasFlatTops() {
        return hexes == HexLayout.ODD_COLUMNS || hexes == HexLayout.EVEN_COLUMNS;
    }

    /** What the cell covers. A hex is longer one way. */
    private Box outline(GridPosition cell) {
        if (hexes == null) {
            return new Box(cell.x(), cell.y(), 1, 1);
        }
        double width = hasFlatTops() ? LONG_WAY : 1;
        double height = hasFlatTops() ? 1 : LONG_WAY;
        return Box.around(hexes.centreX(cell, width), hexes.centreY(cell, height), width, height);
    }

    Box outline() {
        Box whole = outline(new GridPosition(0, 0));
        for (GridPosition cell : looks.positions(look -> true)) {
            whole = whole.plus(outline(cell));
        }
        return whole;
    }

    Box box(GridPosition cell) {
        Box outline = outline(cell);
        return Box.around(outline.centreX(), outline.centreY(), 1, 1);
    }

    Box box(Border border) {
        if (hexes != null || !(looks.isInside(border.before()) || looks.isInside(border.after()))) {
            throw new IllegalStateException("A border needs a square of the grid, but the scene has " + border + ".");
        }
        boolean isUpright = border.x() % 2 != 0;
        return Box.around(
                (border.x() + 1) / 2.0,
                (border.y() + 1) / 2.0,
                isUpright ? BORDER : 1 - BORDER,
                isUpright ? 1 - BORDER : BORDER);
    }

    /** Takes what turns a box into the one that the person sees. */
    List<Place> places(Map<Border, Look> borders, UnaryOperator<Box> seen) {
        List<Place> places = new ArrayList<>();
        for (GridPosition cell : looks.positions(look -> true)) {
            Box box = seen.apply(box(cell));
            double level = seen.apply(box(new GridPosition(0, cell.y()))).centreY();
            Look look = looks.get(cell);
            List<Box> things = look.shape() == 0 ? List.of(box) : box.filledWith(look.count, look.shape(), 0.5);
            places.add(new Place(cell, notation.name(looks, cell), Place.Kind.TILE, box, level, look, things));
        }
        borders.forEach((border, look) -> {
            Box box = seen.apply(box(border));
            places.add(new Place(border, name(border), Place.Kind.BORDER, box, box.centreY(), look, List.of(box)));
        });
        return places;
    }

    private String name(Border border) {
        boolean isUpright = border.x() % 2 != 0;
        if (!looks.isInside(border.before())) {
            return (isUpright ? "left of " : "above ") + notation.name(looks, border.after());
        }
        String before = notation.name(looks, border.before());
        return looks.isInside(border.after())
                ? "between " + before + " and " + notation.name(looks, border.after())
                : (isUpright ? "right of " : "below ") + before;
    }

    /** The two ends of a line along the outermost cells, moved outwards until it clears them. */
    List<Box> edge(Direction side) {
        int right = looks.width() - 1;
        int bottom = looks.height() - 1;
        List<Box> ends = new ArrayList<>();
        for (GridPosition cell : List.of(
                new GridPosition(side.dx() > 0 ? right : 0, side.dy() > 0 ? bottom : 0),
                new GridPosition(side.dx() < 0 ? 0 : right, side.dy() < 0 ? 0 : bottom))) {
            ends.add(
                    Box.around(box(cell).centreX() + 0.78 * side.dx(), box(cell).centreY() + 0.72 * side.dy(), 0, 0));
        }
        return ends;
    }

    /** The names of the rows at the left, and of the columns below, each with its middle, which is so far off the grid. */
    List<List<Object>> coordinates(UnaryOperator<Box> seen, boolean isTurned, double offGrid) {
        List<List<Object>> names = new ArrayList<>();
        for (GridPosition cell : looks.positions(look -> true)) {
            String name = notation.name(looks, cell);
            int digits = (int) name.chars().filter(Character::isLetter).count();
            Box box = seen.apply(box(cell));
            if (cell.x() == (isTurned ? looks.width() - 1 : 0)) {
                names.add(List.of(name.substring(digits), box.centreX() - 0.5 - offGrid, box.centreY()));
            }
            if (cell.y() == (isTurned ? 0 : looks.height() - 1)) {
                names.add(List.of(name.substring(0, digits), box.centreX(), box.centreY() + 0.5 + offGrid));
            }
        }
        return names;
    }
}
