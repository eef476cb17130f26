package io.github.gametoolbox.learn;

import java.util.List;

/**
 * Learns lessons by stochastic gradient descent, from one thread at a time. Its own weights jitter with every lesson. So it
 * also keeps their average over the last part of the training, which plays much better, and needs no plan of how long the
 * training will be.
 */
final class Student {
    private static final float ROW_RATE = 1;
    private static final float OUTPUT_RATE = 0.001f;
    private static final float AVERAGED_SHARE = 0.1f;

    /** All steps shrink with the square root of the lessons, counted in this unit. */
    private static final float CALMING_LESSONS = 1e7f;

    private static final float LARGEST_ERROR = 2;

    /** A young student changes fast, so its lessons are soon out of date. */
    private static final int SMALLEST_BATCH = 64;

    private static final int LARGEST_BATCH = 4_096;

    /** A batch grows by one lesson whenever so many have been learnt. */
    private static final int LESSONS_TO_GROW = 40;

    private final SavedModel first;
    private final Weights weights;
    private final Weights average;
    private final TableStudy tables;
    private volatile Judge judge;
    private volatile long lessons;

    Student(SavedModel first) {
        this.first = first;
        weights = new Weights(first.outline(), first.weights().patterns, first.weights().hidden);
        average = new Weights(first.outline(), weights.patterns, weights.hidden);
        weights.approach(first.weights(), 1);
        average.approach(first.weights(), 1);
        lessons = first.lessons();
        tables = new TableStudy(weights, lessons);
        judge = new Judge(weights);
    }

    /** The latest weights, for self-play. */
    Judge judge() {
        return judge;
    }

    int batchSize() {
        return (int) Math.min(LARGEST_BATCH, SMALLEST_BATCH + lessons / LESSONS_TO_GROW);
    }

    synchronized byte[] model() {
        return new SavedModel(first.outline(), average, first.fingerprint(), lessons).toBytes();
    }

    synchronized void learn(List<Lesson> batch) {
        float calm = (float) (1 / Math.sqrt(1 + lessons / CALMING_LESSONS));
        for (Lesson lesson : batch) {
            learn(lesson, calm);
        }
        tables.endBatch();
        float share = batch.size() / (batch.size() + AVERAGED_SHARE * lessons);
        average.approach(weights, share);
        judge = new Judge(weights);
        lessons = lessons + batch.size();
    }

    private void learn(Lesson lesson, float calm) {
        int role = lesson.view().role();
        float[][] steps = weights.stepsOf(lesson.view().numbers());
        float[] sums = weights.roles[role].clone();
        Vectors.addRows(sums, steps);
        float output = Weights.output(sums, weights.outputs, weights.tables) + tables.pending(sums, role);
        float miss = lesson.value() - first.outline().scale().valueOfOutput(output);
        float error = calm * Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, miss));
        tables.learn(sums, role, error);
        if (weights.hidden > 0) {
            learnNetwork(sums, weights.roles[role], steps, error);
        }
    }

    /** Only the hidden units above 0 have a share in the error. */
    private void learnNetwork(float[] sums, float[] role, float[][] steps, float error) {
        float[] outputs = weights.outputs;
        float[] nudges = new float[outputs.length];
        // The share of the error that a full step would correct.
        float corrected = 0;
        for (int unit = 0; unit < outputs.length; unit++) {
            sums[unit] = Math.max(0, sums[unit]);
            nudges[unit] = Math.min(1, sums[unit] * 1e9f) * outputs[unit]; // Times 0 or 1, without a branch.
        }
        for (int unit = 0; unit < outputs.length; unit++) {
            corrected += ROW_RATE * nudges[unit] * nudges[unit] + OUTPUT_RATE * sums[unit] * sums[unit];
        }
        float step = error * Math.min(1, TableStudy.LARGEST_STEP / corrected);
        float rowStep = ROW_RATE * step / (steps.length + 1);
        for (int unit = 0; unit < outputs.length; unit++) {
            nudges[unit] *= rowStep;
            outputs[unit] += OUTPUT_RATE * step * sums[unit];
        }
        Vectors.add(role, nudges);
        for (float[] row : steps) {
            Vectors.add(row, nudges);
        }
    }
}
