package io.github.gametoolbox.learn;

import java.util.Arrays;

/**
 * A copy of some {@link Weights} that never changes, so any number of threads may use it. The steps of each number are added
 * up beforehand, so that a number takes one row however high it is.
 */
final class Judge {
    private final float[][] roles;
    private final float[][] rows;

    /** Row {@code before[i] + n} stands for an n as number i, up to {@code highest[i]}. */
    private final int[] before;

    private final int[] highest;
    private final float[] outputs;
    private final float[] tables;

    Judge(Weights weights) {
        roles = new float[weights.roles.length][];
        for (int role = 0; role < roles.length; role++) {
            roles[role] = weights.roles[role].clone();
        }
        highest = weights.highest();
        rows = new float[Arrays.stream(highest).sum()][];
        before = new int[highest.length];
        int next = 0;
        for (int number = 0; number < before.length; number++) {
            before[number] = next - 1;
            float[] sum = new float[roles[0].length];
            for (int below = 0; below < highest[number]; below++) {
                if (below % weights.grains[number] == 0) {
                    sum = sum.clone();
                    Vectors.add(sum, weights.steps[number][below / weights.grains[number]]);
                }
                rows[next++] = sum;
            }
        }
        outputs = weights.outputs.clone();
        tables = weights.tables.clone();
    }

    /** For a seat, which may be the opposite of the one that looks. */
    float output(View view, int seat) {
        int[] numbers = view.numbers();
        int[] picked = new int[numbers.length];
        int count = 0;
        for (int i = 0; i < numbers.length; i++) {
            int number = Math.min(numbers[i], highest[i]);
            picked[count] = before[i] + number;
            count += -number >>> 31; // 1 unless the number is 0. A branch here would often be guessed wrong.
        }
        float[] sums = roles[view.role()].clone();
        Vectors.addRows(sums, rows, picked, count);
        float output = Weights.output(sums, outputs, tables);
        return view.seat() == seat ? output : -output;
    }
}
