package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.GridPosition;
import java.util.ArrayList;
import java.util.List;

/**
 * A named part of a scene, which holds things and can be clicked. Every board is drawn as a list of these.
 *
 * @param key what {@link Clicks} call it: a cell of the grid, a {@link Border} or a name
 * @param name what a screen reader calls it
 * @param level places with the same one make a row for the keyboard
 * @param things where each thing of its stack lies
 */
record Place(Object key, String name, Kind kind, Box box, double level, Look look, List<Box> things) {

    enum Kind {
        TILE,
        BORDER,
        SPOT
    }

    /** The edge between two cells, by the sum of their positions. So both cells give the same one. */
    record Border(int x, int y) {
        static Border of(GridPosition cell, Direction side) {
            if (!Direction.ORTHOGONAL.contains(side)) {
                throw new IllegalArgumentException("A cell has no border " + side + ".");
            }
            return new Border(2 * cell.x() + side.dx(), 2 * cell.y() + side.dy());
        }

        /** The cell to the left or above, which may lie outside the grid. */
        GridPosition before() {
            return new GridPosition(x >> 1, y >> 1);
        }

        GridPosition after() {
            return before().plus(x & 1, y & 1);
        }

        @Override
        public String toString() {
            return "the border between " + before() + " and " + after();
        }
    }

    /** A place off the grid, as the game has given it. With a row, it stands for a place for each of those looks. */
    record Spot(String name, Box box, List<Look> looks, boolean isRow) {

        /** Takes its box as the person sees it, and the size of the whole scene. */
        List<Place> places(Box seen, Box whole) {
            if (isRow) {
                return row(seen);
            }
            Look look = looks.get(0);
            double offCentre = seen.width() > seen.height() * look.shape()
                    ? seen.centreX() - whole.width() / 2
                    : seen.centreY() - whole.height() / 2;
            double start = Math.abs(offCentre) < 0.25 ? 0.5 : offCentre < 0 ? 0 : 1;
            List<Box> things = look.shape() == 0 ? List.of(seen) : seen.filledWith(look.count, look.shape(), start);
            return List.of(new Place(name, name, Kind.SPOT, seen, seen.centreY(), look, things));
        }

        /** A place is only the part of its thing that the next one leaves in sight. */
        private List<Place> row(Box seen) {
            double shape = looks.stream()
                    .mapToDouble(Look::shape)
                    .filter(own -> own > 0)
                    .findFirst()
                    .orElse(1);
            double width = seen.height() * shape;
            double step = Math.min(width + seen.height() / 20, (seen.width() - width) / Math.max(1, looks.size() - 1));
            double left = seen.centreX() - (width + step * (looks.size() - 1)) / 2;
            List<Place> places = new ArrayList<>();
            for (int i = 0; i < looks.size(); i++) {
                Look look = looks.get(i);
                Box thing = new Box(left + i * step, seen.y(), width, seen.height());
                boolean isCovered = i + 1 < looks.size() && looks.get(i + 1).figure != Look.Figure.GAP;
                Box inSight = new Box(thing.x(), thing.y(), isCovered ? Math.min(step, width) : width, thing.height());
                places.add(new Place(
                        look.key(), look.name, Kind.SPOT, inSight, seen.centreY(), look.inRow(name), List.of(thing)));
            }
            return places;
        }
    }

    boolean isGap() {
        return look.figure == Look.Figure.GAP;
    }
}
