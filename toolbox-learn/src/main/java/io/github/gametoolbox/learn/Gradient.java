package io.github.gametoolbox.learn;

import java.util.Arrays;

/** Adds up, over some lessons, which way each weight should move to make the errors smaller. This is backpropagation. */
final class Gradient {
    /** For each row of the weights. */
    final float[][] pulls;

    /** How many lessons have picked each row. */
    final int[] picks;

    private final Wiring wiring;
    private final float[][] weights;
    private final Scale scale;

    private int views;

    // What the view at hand has picked, and the units' sums.
    private final int[] levelRows;
    private final int[] patterns;
    private final int[] windows;
    private final float[] sums;
    private int levelCount;
    private int windowCount;
    private float height;

    // Means over the lessons so far, in which the latest count most.
    private int lessons;
    private float steps;
    private float busyWindows;
    private float usualError;

    Gradient(Weights weights, Scale scale) {
        this.weights = weights.rows();
        this.scale = scale;
        wiring = weights.wiring();
        pulls = new float[wiring.rows()][wiring.hidden];
        picks = new int[pulls.length];
        levelRows = new int[wiring.tops.length];
        patterns = new int[wiring.windows.all().size()];
        windows = new int[patterns.length];
        sums = new float[wiring.hidden];
    }

    /** How many views the batch has had. */
    int views() {
        return views;
    }

    /** Begins the next batch. The pulls and picks of each row are cleared as it moves. */
    void endBatch() {
        views = 0;
    }

    /** How many rows of levels a recent view has picked, where a count stands on all the levels below it too. */
    float steps() {
        return steps;
    }

    /** How many windows of a recent view were not empty. */
    float busyWindows() {
        return busyWindows;
    }

    /** How far a recent output was from its lesson. */
    float usualError() {
        return usualError;
    }

    private void pick(View view) {
        int[] numbers = view.numbers();
        int[] places = wiring.places[view.seat()];
        Arrays.fill(patterns, 0);
        levelCount = 0;
        height = 0;
        for (int i = 0; i < numbers.length; i++) {
            int place = places[i];
            int level = wiring.level(place, numbers[i]);
            if (level > 0) {
                levelRows[levelCount++] = wiring.levelRow(place, level);
                height += wiring.isCount(place) ? level * wiring.pace(place) : 1;
                int[] digits = wiring.digits[place];
                for (int k = 0; k < digits.length; k += 2) {
                    patterns[digits[k]] += level * digits[k + 1];
                }
            }
        }
        windowCount = 0;
        for (int window = 0; window < patterns.length; window++) {
            windows[windowCount] = window;
            windowCount += -patterns[window] >>> 31; // 1 unless it is 0. A branch here would often be guessed wrong.
        }
    }

    /** The network's output, worked out plainly. */
    float output(View view) {
        pick(view);
        System.arraycopy(weights[wiring.biasRow(view.role())], 0, sums, 0, sums.length);
        Vectors.addRows(sums, weights, levelRows, levelCount);
        for (int i = 0; i < windowCount; i++) {
            int window = windows[i];
            Vectors.addProducts(
                    sums, weights[wiring.patternRow(window, patterns[window])], weights[wiring.factorRow(window)]);
        }
        float[] outputs = weights[wiring.outputRow(view.role())];
        float output = 0;
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] = (sums[unit] + Math.abs(sums[unit])) / 2;
            output += sums[unit] * sums[unit] * outputs[unit];
        }
        return output;
    }

    void add(Lesson lesson) {
        views++;
        int role = lesson.view().role();
        float error = lesson.value() - scale.valueOfOutput(output(lesson.view()));
        lessons = Math.min(lessons + 1, Tuning.LESSONS_IN_A_MEAN);
        steps += (height - steps) / lessons;
        busyWindows += (windowCount - busyWindows) / lessons;
        usualError += (Math.abs(error) + 1e-12f - usualError) / lessons;
        float[] outputs = weights[wiring.outputRow(role)];
        float[] onOutputs = pulled(wiring.outputRow(role));
        // From here on, the array holds the pull on each unit's sum.
        float[] onSums = sums;
        for (int unit = 0; unit < sums.length; unit++) {
            onOutputs[unit] += error * sums[unit] * sums[unit];
            onSums[unit] = 2 * error * sums[unit] * outputs[unit];
        }
        Vectors.add(pulled(wiring.biasRow(role)), onSums);
        for (int i = 0; i < levelCount; i++) {
            Vectors.add(pulled(levelRows[i]), onSums);
        }
        for (int i = 0; i < windowCount; i++) {
            int pattern = wiring.patternRow(windows[i], patterns[windows[i]]);
            int factors = wiring.factorRow(windows[i]);
            Vectors.addProducts(pulled(pattern), onSums, weights[factors]);
            Vectors.addProducts(pulled(factors), onSums, weights[pattern]);
        }
    }

    private float[] pulled(int row) {
        picks[row]++;
        return pulls[row];
    }
}
