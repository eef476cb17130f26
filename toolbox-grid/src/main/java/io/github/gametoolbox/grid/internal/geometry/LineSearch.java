package io.github.gametoolbox.grid.internal.geometry;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One search for the first matching line. It reads the grid's array directly, and answers with a {@link Heading#line}.
 *
 * <p>A program passes many different predicates, so the JIT cannot inline them, and each test is a real call. Two
 * things keep the calls few:
 *
 * <ul>
 *   <li>Only some cells are probed. A line of n cells that goes right must cross one of every n columns, and any other
 *       line must cross one of every n rows. A line is followed only from a probed cell that matches.
 *   <li>A board holds the same few objects again and again, so the predicate's latest answers are remembered.
 * </ul>
 */
public final class LineSearch<T extends @Nullable Object> {
    private static final Object NOTHING = new Object();
    private static final int NONE = Integer.MAX_VALUE;

    private final T[] cells;
    private final int width;
    private final int height;
    private final int length;
    private final Predicate<? super T> match;

    private @Nullable Object accepted = NOTHING;
    private @Nullable Object refused = NOTHING;
    private @Nullable Object refusedBefore = NOTHING;

    public LineSearch(T[] cells, int width, int height, int length, Predicate<? super T> match) {
        this.cells = cells;
        this.width = width;
        this.height = height;
        this.length = length;
        this.match = Objects.requireNonNull(match, "match");
    }

    public int first() {
        if (length < 1) {
            return Heading.NO_LINE;
        }
        for (int y = 0; y < height; y++) {
            for (int x = length - 1; x < width; x += length) {
                if (matches(y * width + x)) {
                    int start = earliest(y * width + x, 1, x, width - 1 - x);
                    if (start != NONE) {
                        return Heading.RIGHT.line(start);
                    }
                }
            }
        }
        int down = NONE;
        int downRight = NONE;
        int downLeft = NONE;
        for (int y = length - 1; y < height && down == NONE; y += length) {
            int below = height - 1 - y;
            for (int x = 0; x < width; x++) {
                int probe = y * width + x;
                if (matches(probe)) {
                    int right = width - 1 - x;
                    down = Math.min(down, earliest(probe, width, y, below));
                    downRight = Math.min(downRight, earliest(probe, width + 1, x, Math.min(right, below)));
                    downLeft = Math.min(downLeft, earliest(probe, width - 1, right, Math.min(x, below)));
                }
            }
        }
        return firstOf(down, downRight, downLeft);
    }

    /** The first matching line that contains (x, y). */
    public int firstThrough(int x, int y) {
        int cell = y * width + x;
        if (length < 1 || !matches(cell)) {
            return Heading.NO_LINE;
        }
        int right = width - 1 - x;
        int below = height - 1 - y;
        int across = earliest(cell, 1, x, right);
        if (across != NONE) {
            return Heading.RIGHT.line(across);
        }
        return firstOf(
                earliest(cell, width, y, below),
                earliest(cell, width + 1, Math.min(x, y), Math.min(right, below)),
                earliest(cell, width - 1, Math.min(right, y), Math.min(x, below)));
    }

    /**
     * Each argument is the top cell of a line, or {@link #NONE}. A line that goes down-left is returned as up-right.
     */
    private int firstOf(int down, int downRight, int downLeft) {
        if (down != NONE) {
            return Heading.DOWN.line(down);
        }
        if (downRight != NONE) {
            return Heading.DOWN_RIGHT.line(downRight);
        }
        return downLeft == NONE ? Heading.NO_LINE : Heading.UP_RIGHT.line(downLeft + (length - 1) * (width - 1));
    }

    /**
     * Looks for a matching line through a cell that is known to match, and returns the lowest index at which one
     * begins, or {@link #NONE}. One step along the line adds {@code stride} to the index. The grid has room for
     * {@code behind} steps back from the cell, and for {@code ahead} steps forwards.
     */
    private int earliest(int cell, int stride, int behind, int ahead) {
        int missing = length - 1;
        if (behind + ahead < missing) {
            return NONE;
        }
        int start = cell;
        for (int room = behind; missing > 0 && room > 0 && matches(start - stride); room--) {
            start -= stride;
            missing--;
        }
        if (missing > ahead) {
            return NONE;
        }
        for (; missing > 0; missing--) {
            if (!matches(cell + missing * stride)) {
                return NONE;
            }
        }
        return start;
    }

    @SuppressWarnings("ReferenceEquality") // Only the very same object is sure to get the same answer.
    private boolean matches(int cell) {
        T value = cells[cell];
        if (value == accepted) {
            return true;
        }
        // The processor predicts one branch on "either of the two" well, and a branch for each of them badly.
        int known = (value == refused ? 1 : 0) | (value == refusedBefore ? 1 : 0);
        return known == 0 && ask(value);
    }

    private boolean ask(T value) {
        if (match.test(value)) {
            accepted = value;
            return true;
        }
        refusedBefore = refused;
        refused = value;
        return false;
    }
}
