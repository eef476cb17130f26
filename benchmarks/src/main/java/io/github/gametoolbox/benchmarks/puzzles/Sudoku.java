package io.github.gametoolbox.benchmarks.puzzles;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * Sudoku, in which the moves are the digits that fit the cell with the fewest.
 *
 * @param cells 81 digits, with 0 for an empty cell
 */
record Sudoku(String cells) implements TabletopState<Sudoku, Sudoku.Entry> {
    record Entry(int cell, int digit) {}

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Entry> turn() {
        int[] rows = new int[9];
        int[] columns = new int[9];
        int[] boxes = new int[9];
        for (int cell = 0; cell < 81; cell++) {
            int bit = 1 << (cells.charAt(cell) - '0');
            rows[cell / 9] |= bit;
            columns[cell % 9] |= bit;
            boxes[box(cell)] |= bit;
        }
        int tightest = -1;
        int fitting = -1;
        for (int cell = cells.indexOf('0'); cell >= 0; cell = cells.indexOf('0', cell + 1)) {
            int digits = ~(rows[cell / 9] | columns[cell % 9] | boxes[box(cell)]) & 0x3FE;
            if (Integer.bitCount(digits) < Integer.bitCount(fitting)) {
                tightest = cell;
                fitting = digits;
            }
        }
        if (tightest < 0 || fitting == 0) {
            return Turn.over(tightest < 0 ? 1 : 0);
        }
        List<Entry> entries = new ArrayList<>();
        for (; fitting != 0; fitting &= fitting - 1) {
            entries.add(new Entry(tightest, Integer.numberOfTrailingZeros(fitting)));
        }
        return Turn.of(0, entries);
    }

    private static int box(int cell) {
        return cell / 27 * 3 + cell % 9 / 3;
    }

    @Override
    public Sudoku play(Entry entry) {
        char[] next = cells.toCharArray();
        next[entry.cell] = (char) ('0' + entry.digit);
        return new Sudoku(new String(next));
    }
}
