package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.learn.Patterns.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * All that is learnt: a neural network with one hidden layer, and the tables of the {@link Patterns}. Their outputs add up.
 *
 * <p>Both start from a sum of rows. The role gives one row, and a number n gives the first n of its steps, so that what is
 * learnt about 3 checkers on a point also holds for 4. A row has a column for each hidden unit, and then one for each
 * pattern. Those are fixed, and add up to the pattern's index into the tables:
 *
 * <pre>
 *                     hidden units         patterns
 * role              [ bias ...........  |  where the role's table begins ]
 * step of a number  [ weights ........  |  the cell's place value, or 0  ]
 * </pre>
 */
final class Weights {
    /** A training holds several copies of the rows, at four bytes a number. */
    static final int MOST_IN_ROWS = 8_000_000;

    final Patterns patterns;
    final int hidden;

    /** For each number, how many of its values share a step. That is 1 unless there would be too many steps to save. */
    final int[] grains;

    final float[][] roles;
    final float[][][] steps;
    final float[] outputs;
    final float[] tables;

    private int allSteps;

    /** Weights that are all 0. */
    Weights(Outline outline, Patterns patterns, int hidden, int[] grains) {
        this.grains = grains;
        this.patterns = patterns;
        this.hidden = hidden;
        roles = new float[outline.roles()][hidden + patterns.all().size()];
        steps = new float[outline.numbers()][0][];
        outputs = new float[hidden];
        tables = new float[outline.roles() * patterns.size()];
        for (int role = 0; role < roles.length; role++) {
            for (int i = 0; i < patterns.all().size(); i++) {
                roles[role][hidden + i] =
                        role * patterns.size() + patterns.all().get(i).table();
            }
        }
    }

    Weights copy(Outline outline) {
        Weights copy = new Weights(outline, patterns, hidden, grains);
        copy.approach(this, 1);
        return copy;
    }

    /** How many steps a number takes. */
    static int level(int number, int grain) {
        return grain == 1 ? number : (number + grain - 1) / grain;
    }

    /** For each number, the highest that has all its steps. */
    int[] highest() {
        int[] highest = new int[steps.length];
        Arrays.setAll(highest, i -> Math.min(Outline.HIGHEST_NUMBER, steps[i].length * grains[i]));
        return highest;
    }

    /** What so many rows take in a saved model, counted in weights. */
    static int saved(int rows, int hidden) {
        return rows * (hidden + 2);
    }

    int savedWith(int moreSteps) {
        return saved(roles.length + allSteps + moreSteps, hidden) + tables.length;
    }

    /** Makes room for a number of the features to be so high. New steps change nothing in the network until they are learnt. */
    void allow(int number, int value) {
        int known = steps[number].length;
        int highest = level(value, grains[number]);
        if (highest <= known) {
            return;
        }
        allSteps += highest - known;
        steps[number] = Arrays.copyOf(steps[number], highest);
        for (int step = known; step < highest; step++) {
            steps[number][step] = newStep(number, step + 1 < patterns.radix());
        }
    }

    boolean hasRoomFor(int moreSteps) {
        return (long) (allSteps + moreSteps) * Math.max(1, roles[0].length) <= MOST_IN_ROWS;
    }

    /** The steps that stand for some features. It makes room for them. */
    float[][] stepsOf(int[] numbers) {
        int count = 0;
        for (int i = 0; i < numbers.length; i++) {
            allow(i, numbers[i]);
            count += level(numbers[i], grains[i]);
        }
        float[][] rows = new float[count][];
        for (int i = 0, next = 0; i < numbers.length; i++) {
            int level = level(numbers[i], grains[i]);
            for (int step = 0; step < level; step++) {
                rows[next++] = steps[i][step];
            }
        }
        return rows;
    }

    private float[] newStep(int number, boolean isDigit) {
        float[] row = new float[roles[0].length];
        for (int i = 0; isDigit && i < patterns.all().size(); i++) {
            Pattern pattern = patterns.all().get(i);
            for (int digit = 0; digit < pattern.cells().length; digit++) {
                if (pattern.cells()[digit] == number) {
                    row[hidden + i] = (float) Patterns.power(patterns.radix(), digit);
                }
            }
        }
        return row;
    }

    /** Hidden units that start alike would stay alike. */
    void scatter(Dice dice) {
        for (float[] row : rows()) {
            for (int unit = 0; unit < hidden; unit++) {
                row[unit] = (dice.nextInt(2_001) - 1_000) * Tuning.FIRST_WEIGHTS / 1_000;
            }
        }
        for (int unit = 0; unit < hidden; unit++) {
            outputs[unit] = (unit % 2 == 0 ? 1 : -1) * Tuning.FIRST_OUTPUTS;
        }
    }

    /** Multiplies every output by a factor above 0. */
    void multiply(float factor) {
        for (float[] row : rows()) {
            for (int unit = 0; unit < hidden; unit++) {
                row[unit] *= factor;
            }
        }
        for (int i = 0; i < tables.length; i++) {
            tables[i] *= factor;
        }
    }

    /** The rows of the roles, and then the steps of each number. */
    List<float[]> rows() {
        List<float[]> rows = new ArrayList<>(Arrays.asList(roles));
        for (float[][] ofNumber : steps) {
            rows.addAll(Arrays.asList(ofNumber));
        }
        return rows;
    }

    /** Moves every weight a share of the way to the other's. A share of 1 makes a copy of weights that were 0. */
    void approach(Weights other, float share) {
        for (int number = 0; number < steps.length; number++) {
            allow(number, other.steps[number].length * grains[number]);
        }
        List<float[]> rows = rows();
        List<float[]> goals = other.rows();
        for (int i = 0; i < rows.size(); i++) {
            Vectors.approach(rows.get(i), goals.get(i), share);
        }
        Vectors.approach(outputs, other.outputs, share);
        Vectors.approach(tables, other.tables, share);
    }

    /** What a sum of rows comes to. A hidden unit counts only where it is above 0, which is known as a ReLU. */
    static float output(float[] sums, float[] outputs, float[] tables) {
        float even = 0;
        float odd = 0;
        for (int unit = 0; unit + 1 < outputs.length; unit += 2) {
            even += (sums[unit] + Math.abs(sums[unit])) * outputs[unit];
            odd += (sums[unit + 1] + Math.abs(sums[unit + 1])) * outputs[unit + 1];
        }
        float output = (even + odd) / 2;
        for (int i = outputs.length; i < sums.length; i++) {
            output += tables[(int) sums[i]];
        }
        return output;
    }
}
