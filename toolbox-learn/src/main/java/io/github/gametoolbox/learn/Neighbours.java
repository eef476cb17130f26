package io.github.gametoolbox.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the shape of a board that is no grid. Two numbers are neighbours if moves often change both, as a step does with the
 * points that it joins. Where moves say nothing, numbers are neighbours if they stand close together in the features.
 */
final class Neighbours {
    /** A move that changes more numbers says little about any two of them. */
    private static final int MOST_CHANGES = 4;

    private final int numbers;

    /** How often both of a pair have changed, by {@code first * numbers + second}. */
    private final Map<Integer, Integer> together = new HashMap<>();

    /** The lowest index at which a move has turned a number into 0. */
    private int firstEmptied;

    Neighbours(int numbers) {
        this.numbers = numbers;
        firstEmptied = numbers;
    }

    void add(int[] before, int[] after) {
        List<Integer> changed = new ArrayList<>();
        for (int i = 0; i < numbers; i++) {
            if (before[i] != after[i]) {
                changed.add(i);
                firstEmptied = after[i] == 0 ? Math.min(firstEmptied, i) : firstEmptied;
            }
        }
        for (int i = 0; changed.size() <= MOST_CHANGES && i < changed.size(); i++) {
            for (int other : changed) {
                together.merge(changed.get(i) * numbers + other, 1, Integer::sum);
            }
        }
    }

    /** Whether pieces move or are taken, on a board of so many cells. */
    boolean emptiesCells(int cells) {
        return firstEmptied < cells;
    }

    /** For each of the cells, a group of so many: itself, and then those that are closest to the group so far. */
    List<int[]> groups(int[] cells, int size) {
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
