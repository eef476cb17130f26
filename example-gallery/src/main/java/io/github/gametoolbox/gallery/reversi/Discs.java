package io.github.gametoolbox.gallery.reversi;

/**
 * Works on all the cells of the board at once. A shift moves a set of cells one step:
 *
 * <pre>
 *   &gt;&gt;&gt; 9   &gt;&gt;&gt; 8   &gt;&gt;&gt; 7
 *   &gt;&gt;&gt; 1     .     &lt;&lt; 1
 *   &lt;&lt; 7    &lt;&lt; 8    &lt;&lt; 9
 * </pre>
 */
final class Discs {
    private static final long COLUMN_A = 0x0101010101010101L;
    private static final long COLUMN_H = COLUMN_A << 7;
    private static final long OUTER_COLUMNS = COLUMN_A | COLUMN_H;
    private static final long OUTER_ROWS = 0xFF000000000000FFL;

    static final long CORNERS = OUTER_COLUMNS & OUTER_ROWS;

    /** For each cell, the cells from there to the edge: four rays towards h8, and then four towards a1. */
    private static final long[] RAYS = rays();

    private Discs() {}

    /** The empty cells from which a run of the opponent's discs leads to one of the mover's. */
    static long playable(long mover, long opponent) {
        // A run that goes sideways cannot include the outer columns. Leaving them out also stops it wrapping round.
        long inner = opponent & ~OUTER_COLUMNS;
        long ends = ends(mover, inner, 1) | ends(mover, inner, 7) | ends(mover, opponent, 8) | ends(mover, inner, 9);
        return ends & ~(mover | opponent);
    }

    /** The cells just past the runs, of up to six discs, that start beside an own disc. */
    private static long ends(long own, long other, int step) {
        long up = own << step & other;
        long down = own >>> step & other;
        up |= up << step & other;
        down |= down >>> step & other;
        long pairs = other & other << step;
        for (int twice = 0; twice < 2; twice++) {
            up |= up << (2 * step) & pairs;
            down |= down >>> (2 * step) & pairs >>> step;
        }
        return up << step | down >>> step;
    }

    /** The discs that a move flips: on each ray, those before the first cell that is not the other side's, if it is own. */
    static long flipped(long own, long other, int cell) {
        long flipped = 0;
        for (int direction = 0; direction < 4; direction++) {
            long up = RAYS[8 * cell + direction];
            long upEnd = Long.lowestOneBit(up & ~other) & own;
            long down = RAYS[8 * cell + direction + 4];
            long downEnd = Long.highestOneBit(down & ~other) & own;
            // With no end, both masks are empty. That saves branches which a processor could not predict.
            flipped |= (up & (upEnd - 1) & ~((upEnd - 1) >> 63)) | (down & -(downEnd << 1));
        }
        return flipped;
    }

    /** Some of a side's discs that can never be flipped: on all four lines, each has the edge or another such beside it. */
    static long stable(long discs) {
        long stable = discs & CORNERS;
        for (long before = 0; stable != before; ) {
            before = stable;
            long diagonals = (stable << 7 | stable >>> 7) & (stable << 9 | stable >>> 9);
            stable = discs
                    & (stable << 1 | stable >>> 1 | OUTER_COLUMNS)
                    & (stable << 8 | stable >>> 8 | OUTER_ROWS)
                    & (diagonals | OUTER_COLUMNS | OUTER_ROWS);
        }
        return stable;
    }

    /** The given cells and their neighbours. */
    static long around(long cells) {
        long wide = cells | (cells & ~COLUMN_H) << 1 | (cells & ~COLUMN_A) >>> 1;
        return wide | wide << 8 | wide >>> 8;
    }

    private static long[] rays() {
        int[][] steps = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}};
        long[] rays = new long[64 * 8];
        for (int ray = 0; ray < rays.length; ray++) {
            int[] step = steps[ray % 8];
            int x = ray / 8 % 8 + step[0];
            int y = ray / 64 + step[1];
            for (; x >= 0 && x < 8 && y >= 0 && y < 8; x += step[0], y += step[1]) {
                rays[ray] |= 1L << (8 * y + x);
            }
        }
        return rays;
    }
}
