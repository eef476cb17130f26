package io.github.gametoolbox.benchmarks.family;

/**
 * A place in each of the columns 2 to 12 of Can't Stop.
 *
 * @param bits four for each column
 */
record Heights(long bits) {
    static final int COLUMNS = 11;
    static final Heights NONE = new Heights(0);

    int of(int column) {
        return (int) (bits >>> (4 * (column - 2))) & 0xF;
    }

    Heights with(int column, int height) {
        return new Heights(bits + ((long) (height - of(column)) << (4 * (column - 2))));
    }

    /** The outer columns have 3 places, and each nearer to the middle has two more. */
    boolean isAtTop(int column) {
        return of(column) == 3 + 2 * Math.min(column - 2, 12 - column);
    }

    int begun() {
        int count = 0;
        for (int column = 2; column <= 12; column++) {
            count += of(column) > 0 ? 1 : 0;
        }
        return count;
    }

    int topped() {
        int count = 0;
        for (int column = 2; column <= 12; column++) {
            count += isAtTop(column) ? 1 : 0;
        }
        return count;
    }
}
