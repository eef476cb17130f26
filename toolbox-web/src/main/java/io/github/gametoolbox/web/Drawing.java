package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.grid.Notation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * A scene as the person sees it, for the JavaScript. Cells are numbered row by row as they appear, and the unit of length
 * is the distance between two neighbours.
 */
final class Drawing {
    /** From corner to corner of a hex. */
    private static final double LONG_WAY = 2 / Math.sqrt(3);

    private static final double ROOM_FOR_EDGES = 0.4;

    private final Scene scene;
    private final Grid2D<Look> looks;
    private final int person;
    private final boolean isTurned;
    private final boolean hasFlatTops;
    private final double margin;
    private double width;
    private double height;

    Drawing(Scene scene, int person) {
        this.scene = scene;
        this.person = person;
        looks = scene.looks;
        isTurned = scene.seatAtBottom != null && scene.seatAtBottom != person;
        hasFlatTops = scene.hexes == HexLayout.ODD_COLUMNS || scene.hexes == HexLayout.EVEN_COLUMNS;
        margin = scene.edges.isEmpty() ? 0 : ROOM_FOR_EDGES;
        for (GridPosition cell : looks.positions(look -> true)) {
            width = Math.max(width, centreX(cell) + cellWidth() / 2 + margin);
            height = Math.max(height, centreY(cell) + cellHeight() / 2 + margin);
        }
    }

    /** The page's word for a seat. With two people at the screen, the second takes the place of the computer. */
    String side(int seat) {
        return seat == person ? "person" : "computer";
    }

    /** The number of each cell that is clicked, and then the button's label if there is one. */
    List<Object> targets(Clicks clicks) {
        List<Object> targets = new ArrayList<>();
        clicks.cells.forEach(cell -> targets.add(number(cell)));
        if (!clicks.button.isEmpty()) {
            targets.add(clicks.button);
        }
        return targets;
    }

    boolean has(GridPosition cell) {
        return looks.isInside(cell);
    }

    boolean shows(GridPosition cell) {
        return has(cell) && looks.get(cell).figure != Look.Figure.GAP;
    }

    Json json() {
        List<GridPosition> cells = new ArrayList<>(looks.positions(look -> true));
        List<Integer> points = new ArrayList<>(scene.points);
        if (isTurned) {
            Collections.reverse(cells);
        }
        if (person == 1) {
            Collections.reverse(points);
        }
        List<List<Integer>> lines = scene.lines.stream()
                .map(line -> line.stream().map(this::number).toList())
                .toList();
        return new Json()
                .with("shape", scene.hexes == null ? "square" : hasFlatTops ? "flat-hex" : "hex")
                .with("columns", looks.width())
                .with("width", width)
                .with("height", height)
                .with("cells", cells.stream().map(this::cell).toList())
                .with("lines", lines)
                .with("edges", scene.edges.stream().map(this::edge).toList())
                .with("points", points)
                .with("caption", scene.caption);
    }

    private Json cell(GridPosition cell) {
        Look look = looks.get(cell);
        Notation notation = scene.seatAtBottom == null ? Notation.FROM_TOP : Notation.FROM_BOTTOM;
        String holds = switch (look.figure) {
            case GAP -> "gap";
            case NONE -> "free";
            case BLOCK -> "block";
            case PIECE -> side(look.seat);
        };
        return new Json()
                .with("place", notation.name(looks, cell))
                .with("centre", point(cell, 0, 0))
                .with("holds", holds)
                .with("name", look.name)
                .with("text", look.text)
                .with("colour", look.groundColour)
                .with("ground", look.groundName);
    }

    /** A line along the outermost cells, moved outwards until it clears them. */
    private Json edge(Scene.Edge edge) {
        GridPosition out = new GridPosition(0, 0).step(edge.side());
        int right = looks.width() - 1;
        int bottom = looks.height() - 1;
        GridPosition from = new GridPosition(out.x() > 0 ? right : 0, out.y() > 0 ? bottom : 0);
        GridPosition to = new GridPosition(out.x() < 0 ? 0 : right, out.y() < 0 ? 0 : bottom);
        double dx = 0.78 * out.x();
        double dy = 0.72 * out.y();
        Direction seen = isTurned ? edge.side().opposite() : edge.side();
        return new Json()
                .with("owner", side(edge.seat()))
                .with("side", seen.name().toLowerCase(Locale.ROOT))
                .with("ends", List.of(point(from, dx, dy), point(to, dx, dy)));
    }

    private int number(GridPosition cell) {
        return isTurned ? looks.width() * looks.height() - 1 - looks.indexOf(cell) : looks.indexOf(cell);
    }

    private List<Double> point(GridPosition cell, double dx, double dy) {
        double x = centreX(cell) + dx;
        double y = centreY(cell) + dy;
        return isTurned ? List.of(width - x, height - y) : List.of(x, y);
    }

    private double centreX(GridPosition cell) {
        return margin + (scene.hexes == null ? cell.x() + 0.5 : scene.hexes.centreX(cell, cellWidth()));
    }

    private double centreY(GridPosition cell) {
        return margin + (scene.hexes == null ? cell.y() + 0.5 : scene.hexes.centreY(cell, cellHeight()));
    }

    private double cellWidth() {
        return hasFlatTops ? LONG_WAY : 1;
    }

    private double cellHeight() {
        return scene.hexes == null || hasFlatTops ? 1 : LONG_WAY;
    }
}
