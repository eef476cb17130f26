package io.github.gametoolbox.grid;

import java.util.List;
import java.util.Optional;

/** Records the step by which a search reached each cell, in one byte. Following the steps backwards gives a path. */
final class Trail {
    private static final byte UNREACHED = 0;
    private static final byte START = -1;

    private final int width;
    private final int height;

    /** One of the two constants, or 1 more than the number of the {@link Steps#direction} that led here. */
    private final byte[] marks;

    Trail(int width, int height) {
        this.width = width;
        this.height = height;
        this.marks = new byte[width * height];
    }

    int width() {
        return width;
    }

    int cellAt(GridPosition position) {
        if (position.x() < 0 || position.x() >= width || position.y() < 0 || position.y() >= height) {
            throw Grid2D.outside(position.toString(), width, height);
        }
        return position.y() * width + position.x();
    }

    void startAt(int cell) {
        marks[cell] = START;
    }

    void enter(int cell, int direction) {
        marks[cell] = (byte) (direction + 1);
    }

    boolean reaches(int cell) {
        return marks[cell] != UNREACHED;
    }

    Optional<List<GridPosition>> pathTo(int end) {
        if (!reaches(end)) {
            return Optional.empty();
        }
        int steps = 0;
        for (int cell = end; marks[cell] != START; cell = before(cell)) {
            steps++;
        }
        int[] path = new int[steps + 1];
        path[steps] = end;
        for (int i = steps; i > 0; i--) {
            path[i - 1] = before(path[i]);
        }
        return Optional.of(PositionList.of(path, width));
    }

    private int before(int cell) {
        Direction step = Steps.direction(marks[cell] - 1);
        return Math.floorMod(cell / width - step.dy(), height) * width + Math.floorMod(cell % width - step.dx(), width);
    }
}
