package io.github.gametoolbox.learn;

import java.util.ArrayList;
import java.util.List;

/**
 * A model of version 1, which must give the same values to the last bit. It adds a plain network with one hidden layer to tables
 * that have a weight for each pattern of some cells. In the file, these follow the header of {@link ModelFormat}:
 *
 * <pre>
 * int x 4   hidden units, radix, size of one role's tables, patterns
 *   for each pattern: int table, byte length, and a short for each cell
 *   for each number:  byte steps
 * the rows of the roles, those of each number's steps, the outputs, and the tables: each as a float unit, and a short for each
 * weight in that unit
 * </pre>
 *
 * <p>A number n picks the first n of its steps. Here each row gets a further column for each pattern, and in the sum of the
 * picked rows that column is the pattern's index into the tables.
 */
final class TableJudge implements Judge {
    private static final int MOST_HIDDEN = 1_024;
    private static final int MOST_PATTERNS = 1_024;
    private static final int MOST_IN_TABLES = 480_000;
    private static final int MOST_IN_ROWS = 8_000_000;

    private final float[][] roles;

    /** Row {@code before[i] + n} is the sum of the first n steps of number i, up to {@code highest[i]}. */
    private final float[][] rows;

    private final int[] before;
    private final int[] highest;
    private final float[] outputs;
    private final float[] tables;

    TableJudge(ModelInput in, Outline outline) {
        int hidden = in.intWithin(0, MOST_HIDDEN, "hidden units");
        ModelInput.require(hidden % 2 == 0, "hidden units come in pairs");
        int radix = in.intWithin(2, Outline.HIGHEST_NUMBER + 1, "radix");
        int size = in.intWithin(0, MOST_IN_TABLES / outline.roles(), "size of the tables");
        int columns = hidden + in.intWithin(0, MOST_PATTERNS, "patterns");
        roles = new float[outline.roles()][columns];
        float[][] digits = new float[outline.numbers()][columns];
        for (int column = hidden; column < columns; column++) {
            int table = in.intWithin(0, size, "start of a table");
            for (int role = 0; role < roles.length; role++) {
                roles[role][column] = role * size + table;
            }
            for (int left = in.nextByte(), digit = 1; left > 0; left--, digit *= radix) {
                ModelInput.require(digit * radix <= size - table, "a table is too long");
                digits[in.shortWithin(0, digits.length - 1, "cell")][column] = digit;
            }
            ModelInput.require(table < size, "a table is too long");
        }
        highest = in.nextBytes(outline.numbers());
        for (float[] role : roles) {
            in.fill(role, hidden, Short.BYTES);
        }
        before = new int[highest.length];
        rows = readSteps(in, hidden, radix, digits);
        outputs = in.fill(new float[hidden], hidden, Short.BYTES);
        tables = in.fill(new float[roles.length * size], roles.length * size, Short.BYTES);
    }

    private float[][] readSteps(ModelInput in, int hidden, int radix, float[][] digits) {
        List<float[]> sums = new ArrayList<>();
        for (int number = 0; number < highest.length; number++) {
            before[number] = sums.size() - 1;
            float[] sum = new float[digits[number].length];
            ModelInput.require((long) (sums.size() + highest[number]) * sum.length <= MOST_IN_ROWS, "it is too large");
            for (int step = 1; step <= highest[number]; step++) {
                sum = sum.clone();
                float[] row = step < radix ? digits[number].clone() : new float[sum.length];
                Vectors.add(sum, in.fill(row, hidden, Short.BYTES));
                sums.add(sum);
            }
        }
        return sums.toArray(new float[0][]);
    }

    @Override
    public float output(View view) {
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
        float even = 0;
        float odd = 0;
        for (int unit = 0; unit < outputs.length; unit += 2) {
            even += (sums[unit] + Math.abs(sums[unit])) * outputs[unit];
            odd += (sums[unit + 1] + Math.abs(sums[unit + 1])) * outputs[unit + 1];
        }
        float output = (even + odd) / 2;
        for (int i = outputs.length; i < sums.length; i++) {
            output += tables[(int) sums[i]];
        }
        return output;
    }

    @Override
    public int[] highest() {
        return highest.clone();
    }
}
