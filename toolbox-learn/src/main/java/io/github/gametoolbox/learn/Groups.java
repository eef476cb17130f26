package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Wiring.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** Groups of numbers that are interchangeable, such as suits. Each lists the indexes of its numbers, and all are equally long. */
record Groups(List<List<Integer>> all) implements Layout.Shape {
    static final Groups NONE = new Groups(List.of());

    /** See {@link Learner#withInterchangeable}. */
    static Groups of(IntUnaryOperator groupOf, int numbers) {
        Map<Integer, List<Integer>> groups = new TreeMap<>();
        for (int index = 0; index < numbers; index++) {
            int group = groupOf.applyAsInt(index);
            if (group >= 0) {
                groups.computeIfAbsent(group, any -> new ArrayList<>()).add(index);
            }
        }
        int[] sizes = groups.values().stream().mapToInt(List::size).toArray();
        if (sizes.length < 2 || Arrays.stream(sizes).distinct().count() > 1) {
            throw new IllegalArgumentException(
                    "There must be two or more interchangeable groups, all of one size, but the " + numbers
                            + " numbers of the features fall into groups of " + Arrays.toString(sizes) + ".");
        }
        return new Groups(new ArrayList<>(groups.values()));
    }

    @Override
    public int[] cells(int[] tops) {
        return all.stream().flatMap(List::stream).mapToInt(index -> index).toArray();
    }

    /** Windows along each group, which see runs, and across the groups, which see sets. */
    @Override
    public List<Window> cover(int[] cells, int most) {
        int size = all.isEmpty() ? 0 : all.get(0).size();
        List<Window> windows = new ArrayList<>();
        for (int first = 0; first < cells.length; first += size) {
            slide(Arrays.copyOfRange(cells, first, first + size), Math.min(most, Tuning.LONGEST_RUN), 0, windows);
        }
        int table = windows.isEmpty() ? 0 : 1;
        for (int rank = 0; rank < size; rank++) {
            int own = rank;
            slide(all.stream().mapToInt(group -> group.get(own)).toArray(), most, table, windows);
        }
        return windows;
    }

    private static void slide(int[] line, int most, int table, List<Window> windows) {
        int length = Math.min(most, line.length);
        for (int from = 0; length > 1 && from + length <= line.length; from++) {
            windows.add(new Window(table, Arrays.copyOfRange(line, from, from + length)));
        }
    }
}
