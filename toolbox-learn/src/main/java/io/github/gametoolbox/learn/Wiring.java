package io.github.gametoolbox.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shape of a neural network with one hidden layer: which rows of weights a {@link View} picks. A row has a weight for each
 * hidden unit, and the picked rows add up to the units' sums.
 *
 * <ul>
 *   <li>The view's role picks a row.
 *   <li>Each number has a level, and picks a row of its own for that level.
 *   <li>A window is a line or block of the board's cells. Their levels are the digits of a pattern, which picks a row from a
 *       table. Three in a row mean much the same anywhere, so all windows of a shape share their table. But each multiplies the
 *       row by factors of its own, since some places matter more than others.
 * </ul>
 *
 * <p>A level or a pattern of 0 picks nothing. The output is the sum, over the units above 0, of the square of the unit's sum
 * times the role's output weight. All rows are numbered in one sequence:
 *
 * <pre>
 * [ biases of the roles | outputs of the roles | factors of the windows | tables | levels of each number ]
 * </pre>
 */
final class Wiring {
    /** So many units in a row share a window's factor, so that {@link NetworkJudge} can multiply them at once. */
    static final int GROUP = 3;

    /** The cells, lowest digit first, and the number of the table. */
    @SuppressWarnings("ArrayRecordComponent") // Windows are never compared.
    record Window(int table, int[] cells) {}

    /**
     * @param radix above the level of any cell in a window
     * @param all the windows of a table are equally long, and the tables are numbered in the order of their first windows
     */
    record Windows(int radix, List<Window> all) {
        static final Windows NONE = new Windows(1, List.of());

        /** How many rows a window's table has. It stops growing once it is past all ints. */
        long patterns(Window window) {
            long power = 1;
            for (int digit = 0; digit < window.cells.length && power <= Integer.MAX_VALUE; digit++) {
                power *= radix;
            }
            return power;
        }
    }

    final int roles;
    final int hidden;
    final Windows windows;

    /** For each seat, the place that the network gives to each number of its features; see {@link Facing}. */
    final int[][] places;

    /** For each place, how many values share a level. That is 1 unless there would be too many rows to save. */
    final int[] grains;

    /** For each place, its highest level. A higher number counts as that. */
    final int[] tops;

    /** For each place, the windows that hold it, each followed by the value of its digit there. */
    final int[][] digits;

    private final int[] firstOfTable;
    private final int[] beforeLevels;
    private final int rows;

    Wiring(int roles, int hidden, Windows windows, int[][] places, int[] grains, int[] tops) {
        this.roles = roles;
        this.hidden = hidden;
        this.windows = windows;
        this.places = places;
        this.grains = grains;
        this.tops = tops;
        digits = new int[tops.length][0];
        firstOfTable = new int[windows.all.size()];
        List<Integer> tables = new ArrayList<>();
        int next = 2 * roles + firstOfTable.length;
        for (int i = 0; i < firstOfTable.length; i++) {
            Window window = windows.all.get(i);
            if (window.table == tables.size()) {
                tables.add(next);
                next += (int) windows.patterns(window);
            }
            firstOfTable[i] = tables.get(window.table);
            int digit = 1;
            for (int cell : window.cells) {
                digits[cell] = Arrays.copyOf(digits[cell], digits[cell].length + 2);
                digits[cell][digits[cell].length - 2] = i;
                digits[cell][digits[cell].length - 1] = digit;
                digit *= windows.radix;
            }
        }
        beforeLevels = new int[tops.length];
        for (int place = 0; place < tops.length; place++) {
            beforeLevels[place] = next - 1;
            next += tops[place];
        }
        rows = next;
    }

    int rows() {
        return rows;
    }

    int biasRow(int role) {
        return role;
    }

    int outputRow(int role) {
        return roles + role;
    }

    int factorRow(int window) {
        return 2 * roles + window;
    }

    int patternRow(int window, int pattern) {
        return firstOfTable[window] + pattern;
    }

    /** The first row of each table, and then the row after the last table. */
    int[] tableStarts() {
        return IntStream.concat(Arrays.stream(firstOfTable).distinct(), IntStream.of(levelRow(0, 1)))
                .toArray();
    }

    /** For a level from 1 on. */
    int levelRow(int place, int level) {
        return beforeLevels[place] + level;
    }

    static int levelOf(int number, int grain) {
        return grain == 1 ? number : (number + grain - 1) / grain;
    }

    int level(int place, int number) {
        return Math.min(tops[place], levelOf(number, grains[place]));
    }

    /** Whether a number is taken for a count, whose neighbouring levels mean much the same. Otherwise it is a kind. */
    boolean isCount(int place) {
        return tops[place] > Tuning.HIGHEST_KIND;
    }

    /**
     * How fast each level of a number learns. The many steps of a long count move together, so each is slower. Beside windows they are
     * a small part of a sum, and need no brake.
     */
    float pace(int place) {
        return windows.all.isEmpty() ? Math.min(1, (float) Tuning.HIGHEST_KIND / tops[place]) : 1;
    }

    /** For each place, the highest number that has a level of its own. */
    int[] highest() {
        int[] highest = new int[tops.length];
        Arrays.setAll(highest, place -> Math.min(Outline.HIGHEST_NUMBER, tops[place] * grains[place]));
        return highest;
    }

    Wiring withPlaces(int[][] other) {
        return new Wiring(roles, hidden, windows, other, grains, tops);
    }

    Wiring withTops(int[] higher) {
        return new Wiring(roles, hidden, windows, places, grains, higher);
    }
}
