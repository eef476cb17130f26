package io.github.gametoolbox.benchmarks.grid;

import io.github.gametoolbox.grid.Grid2D;
import java.util.Arrays;
import java.util.Random;

/** One step of Conway's Life from a random board, on a grid and by hand. Cells outside the board are dead. */
public final class Life {
    private final Grid2D<Boolean> grid;
    private final boolean[][] rows;

    public Life(int side) {
        Random random = new Random(1);
        grid = Grid2D.generate(side, side, (x, y) -> random.nextInt(3) == 0);
        rows = new boolean[side][side];
        grid.forEach(cell -> rows[cell.y()][cell.x()] = cell.value());
    }

    public Grid2D<Boolean> onTheGrid() {
        return grid.map((alive, x, y) -> lives(alive, grid.countNeighbours(x, y, true, near -> near)));
    }

    public boolean[][] byHand() {
        boolean[][] next = new boolean[rows.length][];
        Arrays.setAll(next, this::nextRow);
        return next;
    }

    private boolean[] nextRow(int y) {
        boolean[] next = new boolean[rows[y].length];
        for (int x = 0; x < next.length; x++) {
            int above = at(x - 1, y - 1) + at(x, y - 1) + at(x + 1, y - 1);
            int below = at(x - 1, y + 1) + at(x, y + 1) + at(x + 1, y + 1);
            next[x] = lives(rows[y][x], above + at(x - 1, y) + at(x + 1, y) + below);
        }
        return next;
    }

    private int at(int x, int y) {
        if (y < 0 || y >= rows.length || x < 0 || x >= rows[y].length) {
            return 0;
        }
        return rows[y][x] ? 1 : 0;
    }

    private static boolean lives(boolean alive, int neighbours) {
        return neighbours == 3 || (alive && neighbours == 2);
    }
}
