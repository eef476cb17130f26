package io.github.gametoolbox.benchmarks.puzzles;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * The 8-puzzle or the 15-puzzle. Tile n belongs in cell n, and the gap in cell 0. A move is the cell whose tile slides.
 *
 * @param tiles four bits for each cell, row by row from the lowest
 */
record SlidingTiles(int side, long tiles, int gap) implements TabletopState<SlidingTiles, Integer> {
    /** A hexadecimal digit for each cell, with 0 for the gap. */
    static SlidingTiles of(String digits) {
        long tiles = Long.parseUnsignedLong(new StringBuilder(digits).reverse().toString(), 16);
        return new SlidingTiles(digits.length() == 9 ? 3 : 4, tiles, digits.indexOf('0'));
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Integer> turn() {
        if (tiles == (side == 3 ? 0x876543210L : 0xFEDCBA9876543210L)) {
            return Turn.over(1);
        }
        List<Integer> cells = new ArrayList<>(4);
        for (int cell : new int[] {gap - side, gap - 1, gap + 1, gap + side}) {
            if (cell >= 0 && cell < side * side && distance(cell, gap) == 1) {
                cells.add(cell);
            }
        }
        return Turn.of(0, cells);
    }

    @Override
    public SlidingTiles play(Integer cell) {
        long tile = (tiles >>> (4 * cell)) & 15;
        return new SlidingTiles(side, tiles ^ (tile << (4 * cell)) ^ (tile << (4 * gap)), cell);
    }

    /** The Manhattan distances of all tiles from their cells. */
    int movesAtLeast() {
        int sum = 0;
        for (int cell = 0; cell < side * side; cell++) {
            sum += cell == gap ? 0 : distance(cell, (int) (tiles >>> (4 * cell)) & 15);
        }
        return sum;
    }

    private int distance(int cell, int other) {
        return Math.abs(cell % side - other % side) + Math.abs(cell / side - other / side);
    }
}
