package io.github.gametoolbox.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Small groups of a board's cells, known as n-tuples. A group's numbers are the digits of an index into a table, which holds
 * a weight for everything that the group can look like. Groups that a symmetry maps onto each other share their table.
 *
 * @param radix how many different numbers a cell can show; a higher one counts as the highest of these
 * @param size how many weights all the tables hold, for one role
 */
record Patterns(int radix, List<Pattern> all, int size) {
    static final Patterns NONE = new Patterns(2, List.of(), 0);
    static final int MOST = 1_024;

    /** A larger table tells more apart, but takes longer to fill. So many weights are saved in less than 1 MB. */
    static final int MOST_WEIGHTS = 480_000;

    /** The cells, lowest digit first, and where the table begins. */
    @SuppressWarnings("ArrayRecordComponent") // Patterns are never compared.
    record Pattern(int[] cells, int table) {}

    /** The shapes and their mirror images; none if those need more weights than there is room for, or are too many. */
    static Patterns of(Board board, List<int[]> shapes, int radix, int room, int most) {
        List<Pattern> all = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        long size = 0;
        for (int[] shape : shapes) {
            int before = all.size();
            for (int[] image : board.images) {
                int[] cells = Arrays.stream(shape)
                        .map(cell -> cell < image.length ? image[cell] : cell)
                        .toArray();
                if (taken.add(Arrays.toString(Arrays.stream(cells).sorted().toArray()))) {
                    all.add(new Pattern(cells, (int) size));
                }
            }
            size += all.size() > before ? power(radix, shape.length) : 0;
            if (size > room || all.size() > most) {
                return NONE;
            }
        }
        return new Patterns(radix, all, (int) size);
    }

    /** Whether the tables can tell all that the cells show, and so need no network beside them. */
    boolean holdKinds() {
        return !all.isEmpty() && radix <= 1 + Tuning.HIGHEST_KIND;
    }

    /** Whether the tables see a cell, and tell this number in it from the lower ones. */
    boolean tell(int cell, int number) {
        return number < radix
                && all.stream().anyMatch(pattern -> Arrays.stream(pattern.cells).anyMatch(own -> own == cell));
    }

    /** It stops growing once it is past all ints. */
    static long power(int radix, int digits) {
        long power = 1;
        for (int digit = 0; digit < digits && power <= Integer.MAX_VALUE; digit++) {
            power *= radix;
        }
        return power;
    }
}
