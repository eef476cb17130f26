package io.github.gametoolbox.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Chooses the patterns, the hidden units and the steps of a model, so that it is saved in less than 1 MB.
 *
 * @param highest how high each number of the features has gone
 */
@SuppressWarnings("ArrayRecordComponent") // Layouts are never compared.
record Layout(Outline outline, Board board, Neighbours neighbours, int[] highest) {
    /**
     * Weights that are all 0.
     *
     * @throws IllegalArgumentException if not even the smallest patterns of the board fit
     */
    Weights weights() {
        int[] grains = grains();
        int[] levels = new int[highest.length];
        Arrays.setAll(levels, number -> Weights.level(highest[number], grains[number]));
        int steps = Arrays.stream(levels).sum();
        int rows = outline.roles() + steps + Math.min(steps, Tuning.SPARE_STEPS);
        int top = Arrays.stream(levels, 0, board.cells()).max().orElse(0);
        int hidden = board.cells() == levels.length && top <= Tuning.HIGHEST_KIND ? 0 : Tuning.HIDDEN_BESIDE_PATTERNS;
        int room = (Patterns.MOST_WEIGHTS - Weights.saved(rows, hidden)) / outline.roles();
        int most = Math.min(Patterns.MOST, Weights.MOST_IN_ROWS / rows - hidden);
        Patterns patterns = board.cells() > 0 ? ofBoard(levels, top, room, most) : ofKinds(levels, room, most);
        if (patterns.all().isEmpty()) {
            hidden = Tuning.HIDDEN_ALONE;
            while (Weights.saved(rows, hidden) > Patterns.MOST_WEIGHTS) {
                hidden /= 2;
            }
        }
        Weights weights = new Weights(outline, patterns, hidden, grains);
        for (int number = 0; number < highest.length; number++) {
            weights.allow(number, highest[number]);
        }
        return weights;
    }

    /** Whether some weights can tell apart all that has been seen, and have room for it. */
    boolean isServedBy(Weights weights) {
        int more = 0;
        for (int number = 0; number < highest.length; number++) {
            int level = Weights.level(highest[number], weights.grains[number]);
            if (level > weights.steps[number].length) {
                more += level - weights.steps[number].length;
                boolean needsTables = weights.hidden == 0 || (number < board.cells() && weights.patterns.holdKinds());
                if (needsTables && !weights.patterns.tell(number, level)) {
                    return false;
                }
            }
        }
        return more == 0 || (weights.hasRoomFor(more) && weights.savedWith(more) <= Patterns.MOST_WEIGHTS);
    }

    /** How many values of each number share a step. Counts that are coarse anyway get room to double. Kinds are never merged. */
    private int[] grains() {
        boolean isExact = Arrays.stream(highest).sum() <= Tuning.MOST_EXACT_STEPS;
        int levels = Outline.HIGHEST_NUMBER;
        while (!isExact && levels > Tuning.HIGHEST_KIND && stepsWithAtMost(levels) > Tuning.MOST_EXACT_STEPS) {
            levels--;
        }
        int most = levels;
        return Arrays.stream(highest)
                .map(top -> top <= most ? 1 : Weights.level(Math.min(Outline.HIGHEST_NUMBER, 2 * top), most))
                .toArray();
    }

    private int stepsWithAtMost(int levels) {
        return Arrays.stream(highest).map(top -> Math.min(top, levels)).sum();
    }

    /** Lines and blocks if they fit, and else tiles. As a last resort the tables tell only the lower numbers apart. */
    private Patterns ofBoard(int[] levels, int top, int room, int most) {
        int radix = 1 + (top <= Tuning.HIGHEST_KIND ? Math.max(1, top) : Math.min(Outline.HIGHEST_NUMBER, top * 3 / 2));
        Patterns patterns = largest(cells -> new Shapes(board, levels, cells).all(), radix, room, most);
        for (; patterns.all().isEmpty() && radix > Math.min(top, Tuning.HIGHEST_KIND) && radix > 1; radix--) {
            patterns = largest(cells -> Shapes.tiles(board, cells), radix, room, most);
        }
        if (patterns.all().isEmpty()) {
            throw new IllegalArgumentException("The patterns of a " + board.width + "x" + board.height + " board with "
                    + (top + 1) + " kinds of cell and " + outline.seats() + " seats do not fit in a model of 1 MB."
                    + " Leave out withBoard.");
        }
        return neighbours.emptiesCells(board.cells()) ? withSingleCells(patterns, levels, room, most) : patterns;
    }

    /**
     * Patterns of one cell learn soonest what a piece is worth, and where. That pays where pieces move or are taken. Where they
     * are only placed, their count says nothing, and such patterns make a model weaker.
     */
    private Patterns withSingleCells(Patterns patterns, int[] levels, int room, int most) {
        List<int[]> shapes = new ArrayList<>();
        patterns.all().forEach(pattern -> shapes.add(pattern.cells()));
        IntStream.range(0, board.cells())
                .filter(cell -> levels[cell] > 0)
                .forEach(cell -> shapes.add(new int[] {cell}));
        Patterns more = Patterns.of(board, shapes, patterns.radix(), room, most);
        return more.all().isEmpty() ? patterns : more;
    }

    /** Without a board, the numbers that look like kinds are taken for one. */
    private Patterns ofKinds(int[] levels, int room, int most) {
        int[] kinds = IntStream.range(0, highest.length)
                .filter(number -> highest[number] > 0 && highest[number] <= Tuning.HIGHEST_KIND)
                .toArray();
        long used = Arrays.stream(highest).filter(top -> top > 0).count();
        if (kinds.length < Tuning.FEWEST_KINDS || 2L * kinds.length < used || kinds.length > most) {
            return Patterns.NONE;
        }
        int radix = 1 + Arrays.stream(kinds).map(number -> levels[number]).max().orElse(1);
        // A pattern of one cell learns what a piece is worth, and one of two what a free neighbour is.
        List<int[]> groups = new ArrayList<>();
        Patterns patterns = Patterns.NONE;
        for (int cells = 1; cells <= Tuning.LARGEST_GROUP; cells++) {
            groups.addAll(neighbours.groups(kinds, cells));
            Patterns more = Patterns.of(board, groups, radix, room, most);
            patterns = more.all().isEmpty() ? patterns : more;
        }
        return patterns;
    }

    private Patterns largest(IntFunction<List<int[]>> shapes, int radix, int room, int most) {
        Patterns patterns = Patterns.NONE;
        for (int cells = Tuning.LONGEST_PATTERN; cells >= 2 && patterns.all().isEmpty(); cells--) {
            patterns = Patterns.of(board, shapes.apply(cells), radix, room, most);
        }
        return patterns;
    }
}
