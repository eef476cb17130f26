package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Wiring.Window;
import io.github.gametoolbox.learn.Wiring.Windows;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Chooses the {@link Wiring} of a model, so that it is saved in less than 1 MB.
 *
 * @param shape stands in for a board that has no cells
 * @param places for each seat, the place of each number
 * @param highest how high the number in each place has gone
 */
@SuppressWarnings("ArrayRecordComponent") // Layouts are never compared.
record Layout(Outline outline, Board board, Shape shape, int[][] places, int[] highest) {
    /** The rest of the megabyte is for the traces. */
    private static final int MOST_BYTES = 980_000;

    /** Says which numbers belong together. */
    interface Shape {
        /** The places that count as cells, given the highest level of each. */
        int[] cells(int[] tops);

        /** Takes the most cells of a window. */
        List<Window> cover(int[] cells, int most);
    }

    /** The longest windows that fit, or else none and as many hidden units as fit. */
    Wiring wiring() {
        int[] grains = grains();
        int[] tops = levels(grains);
        int[] cells = board.cells() > 0 ? cellsInUse(tops) : shape.cells(tops);
        int radix = radix(Arrays.stream(cells).map(cell -> tops[cell]).max().orElse(0));
        // What stood on one cell may come to any other.
        int[] raised = tops.clone();
        Arrays.stream(cells).forEach(cell -> raised[cell] = radix - 1);
        for (int most = longestWindow(radix); most > 1; most--) {
            Windows windows = new Windows(
                    radix, board.cells() > 0 ? Shapes.cover(board, raised, most) : shape.cover(cells, most));
            Wiring wiring = new Wiring(outline.roles(), Tuning.HIDDEN_ON_A_BOARD, windows, places, grains, raised);
            if (!windows.all().isEmpty() && hasRoomToGrow(wiring)) {
                return wiring;
            }
        }
        for (int hidden = Tuning.MOST_HIDDEN; ; hidden -= Wiring.GROUP) {
            Wiring wiring = new Wiring(outline.roles(), hidden, Windows.NONE, places, grains, tops);
            if (hasRoomToGrow(wiring)) {
                return wiring;
            }
        }
    }

    /** A wiring that has a level for all that has been seen: the same, or one with more levels. Empty if it takes a new layout. */
    Optional<Wiring> grown(Wiring old) {
        int[] tops = levels(old.grains);
        boolean isSame = true;
        for (int place = 0; place < tops.length; place++) {
            tops[place] = Math.max(tops[place], old.tops[place]);
            boolean isOnBoard = old.digits[place].length > 0
                    || (place < board.cells() && !old.windows.all().isEmpty());
            if (tops[place] > old.tops[place] && isOnBoard) {
                return Optional.empty();
            }
            isSame &= tops[place] == old.tops[place];
        }
        return isSame
                ? Optional.of(old)
                : Optional.of(old.withTops(tops)).filter(wiring -> ModelFormat.size(wiring) <= MOST_BYTES);
    }

    private boolean hasRoomToGrow(Wiring wiring) {
        int[] tops = wiring.tops.clone();
        int growing = IntStream.range(0, tops.length)
                .map(place -> wiring.digits[place].length == 0 ? tops[place] : 0)
                .sum();
        tops[0] += Math.min(Tuning.SPARE_LEVELS, growing);
        return ModelFormat.size(wiring.withTops(tops)) <= MOST_BYTES;
    }

    private int[] levels(int[] grains) {
        int[] levels = new int[highest.length];
        Arrays.setAll(levels, place -> Wiring.levelOf(highest[place], grains[place]));
        return levels;
    }

    /** How many values of each number share a level. Counts that are coarse anyway get room to double. Kinds are never merged. */
    private int[] grains() {
        int levels = Outline.HIGHEST_NUMBER;
        while (levels > Tuning.HIGHEST_KIND && rowsWithAtMost(levels) > Tuning.MOST_EXACT_LEVELS) {
            levels--;
        }
        int most = levels;
        return Arrays.stream(highest)
                .map(top -> top <= most ? 1 : Wiring.levelOf(Math.min(Outline.HIGHEST_NUMBER, 2 * top), most))
                .toArray();
    }

    private int rowsWithAtMost(int levels) {
        return Arrays.stream(highest).map(top -> Math.min(top, levels)).sum();
    }

    /** Good play drives counts further than random play does. So they get room to grow by half, as far as that costs no cell. */
    private static int radix(int top) {
        int radix = Math.max(1, top) + 1;
        while (top > Tuning.HIGHEST_KIND && radix <= top * 3 / 2 && longestWindow(radix + 1) == longestWindow(radix)) {
            radix++;
        }
        return radix;
    }

    private static int longestWindow(int radix) {
        int cells = 1;
        for (int rows = radix * radix; rows <= Tuning.LARGEST_TABLE && cells < Tuning.LONGEST_LINE; rows *= radix) {
            cells++;
        }
        return cells;
    }

    /** A game may use the squares of only one colour, as checkers does. */
    private int[] cellsInUse(int[] tops) {
        boolean[] isUsed = new boolean[2];
        for (int cell = 0; cell < board.cells(); cell++) {
            isUsed[board.colour(cell)] |= tops[cell] > 0;
        }
        return IntStream.range(0, board.cells())
                .filter(cell -> isUsed[board.colour(cell)] || !isUsed[1 - board.colour(cell)])
                .toArray();
    }
}
