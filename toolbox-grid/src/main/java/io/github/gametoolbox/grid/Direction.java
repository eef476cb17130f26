package io.github.gametoolbox.grid;

import java.util.List;

/** One of the eight ways to step from a cell, in the order in which neighbours are listed: row by row. */
public enum Direction {
    /** Towards smaller x and smaller y. */
    UP_LEFT(-1, -1),
    /** Towards smaller y. */
    UP(0, -1),
    /** Towards larger x and smaller y. */
    UP_RIGHT(1, -1),
    /** Towards smaller x. */
    LEFT(-1, 0),
    /** Towards larger x. */
    RIGHT(1, 0),
    /** Towards smaller x and larger y. */
    DOWN_LEFT(-1, 1),
    /** Towards larger y. */
    DOWN(0, 1),
    /** Towards larger x and larger y. */
    DOWN_RIGHT(1, 1);

    /** The four directions of a rook, row by row. */
    public static final List<Direction> ORTHOGONAL = List.of(UP, LEFT, RIGHT, DOWN);

    /** The four directions of a bishop, row by row. */
    public static final List<Direction> DIAGONAL = List.of(UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT);

    /** The eight directions of a queen, row by row. */
    public static final List<Direction> ALL = List.of(values());

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** {@return what one step adds to x: -1, 0 or 1} */
    public int dx() {
        return dx;
    }

    /** {@return what one step adds to y: -1, 0 or 1} */
    public int dy() {
        return dy;
    }

    /** {@return the direction that leads back} */
    public Direction opposite() {
        return of(-dx, -dy);
    }

    static Direction of(int dx, int dy) {
        int cell = 3 * (dy + 1) + dx + 1; // An index into a 3x3 block. The centre, 4, is no direction.
        return ALL.get(cell < 4 ? cell : cell - 1);
    }
}
