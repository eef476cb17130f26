package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Wiring.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the shape of a board that is no grid. Two numbers are neighbours if moves often change both, as a step does with the
 * points that it joins. Where moves say nothing, numbers are neighbours if they stand close together in the features.
 */
final class Neighbours implements Layout.Shape {
    /** A move that changes more numbers says little about any two of them. */
    private static final int MOST_CHANGES = 4;

    private final int numbers;

    /** How often both of a pair have changed, by {@code first * numbers + second}. */
    private final Map<Integer, Integer> together = new HashMap<>();

    Neighbours(int numbers) {
        this.numbers = numbers;
    }

    void add(int[] before, int[] after) {
        List<Integer> changed = new ArrayList<>();
        for (int i = 0; i < numbers; i++) {
            if (before[i] != after[i]) {
                changed.add(i);
            }
        }
        for (int i = 0; changed.size() <= MOST_CHANGES && i < changed.size(); i++) {
            for (int other : changed) {
                together.merge(changed.get(i) * numbers + other, 1, Integer::sum);
            }
        }
    }

    /** The numbers that look like kinds are taken for a board, if there are enough of them. */
    @Override
    public int[] cells(int[] tops) {
        int[] kinds = IntStream.range(0, tops.length)
                .filter(place -> tops[place] > 0 && tops[place] <= Tuning.HIGHEST_KIND)
                .toArray();
        long used = Arrays.stream(tops).filter(top -> top > 0).count();
        return kinds.length < Tuning.FEWEST_KINDS || 2L * kinds.length < used ? new int[0] : kinds;
    }

    /** A small and a large window round each of the cells, of at most so many. Those of one size share a table. */
    @Override
    public List<Window> cover(int[] cells, int most) {
        int large = Math.min(most, Tuning.LARGEST_BLOCK);
        List<Window> windows = new ArrayList<>();
        groups(cells, large).forEach(group -> windows.add(new Window(0, group)));
        if (large > Tuning.SMALL_GROUP) {
            groups(cells, Tuning.SMALL_GROUP).forEach(group -> windows.add(new Window(1, group)));
        }
        return windows;
    }

    /** For each of the cells, a group of so many: itself, and then those that are closest to the group so far. */
    private List<int[]> groups(int[] cells, int size) {
        List<int[]> groups = new ArrayList<>();
        for (int first = 0; first < cells.length; first++) {
            int[] group = new int[Math.min(size, cells.length)];
            double[] closeness = new double[cells.length];
            int next = first;
            for (int member = 0; member < group.length; member++) {
                int joined = next;
                group[member] = cells[joined];
                closeness[joined] = Double.NEGATIVE_INFINITY;
                for (int i = 0; i < cells.length; i++) {
                    double pull = together.getOrDefault(cells[joined] * numbers + cells[i], 0)
                            + 1.0 / (1 + Math.abs(i - joined));
                    // Earlier members count for more, so that a group grows round its first cell.
                    closeness[i] += pull / (1 + member);
                }
                for (int i = 0; i < cells.length; i++) {
                    next = closeness[i] > closeness[next] ? i : next;
                }
            }
            groups.add(group);
        }
        return groups;
    }
}
