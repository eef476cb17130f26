package io.github.gametoolbox.connectfour;

/**
 * Holds a set of level and slanting lines of four in one long, so that {@link Long#bitCount} counts them.
 *
 * <p>A level line is the bit of its first cell. A slanting line is that bit, rotated by 32. On boards larger than 7x6 some
 * lines share a bit, so these sets only order moves, and never prove anything.
 */
final class Lines {
    private final long level;
    private final long rising;
    private final long falling;
    private final long[] through = new long[Long.SIZE + 1];

    Lines(long cells, int stride) {
        level = Layout.starts(cells, stride);
        rising = Layout.starts(cells, stride + 1);
        falling = Layout.starts(cells, stride - 1);
        for (int bit = 0; bit < Long.SIZE; bit++) {
            through[bit] = withOneOf(cells & (1L << bit), stride);
        }
    }

    /** The lines through one cell, and none for a spare bit. */
    long through(long cell) {
        return through[Long.numberOfTrailingZeros(cell)];
    }

    long within(long set, int stride) {
        return pack(Layout.starts(set, stride), Layout.starts(set, stride + 1), Layout.starts(set, stride - 1));
    }

    /** The lines with at least one cell of the set. */
    long withOneOf(long set, int stride) {
        return pack(Layout.meets(set, stride), Layout.meets(set, stride + 1), Layout.meets(set, stride - 1));
    }

    /** The lines with at least two cells of the set. */
    long withTwoOf(long set, int stride) {
        return pack(meetsTwice(set, stride), meetsTwice(set, stride + 1), meetsTwice(set, stride - 1));
    }

    private long pack(long levelStarts, long risingStarts, long fallingStarts) {
        return (levelStarts & level) | Long.rotateLeft((risingStarts & rising) | (fallingStarts & falling), 32);
    }

    private static long meetsTwice(long set, int step) {
        long both = set & (set >>> step);
        long either = set | (set >>> step);
        return both | (both >>> (2 * step)) | (either & (either >>> (2 * step)));
    }
}
