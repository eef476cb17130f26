package io.github.gametoolbox.learn;

import java.util.List;

/**
 * Learns lessons by stochastic gradient descent, from one thread at a time. Its own weights jitter with every lesson. So it
 * also keeps their average over the last part of the training, which plays much better, and needs no plan of how long the
 * training will be.
 */
final class Student {
    final Outline outline;

    private final boolean hasGrid;
    private final Weights weights;
    private final Weights average;
    private final TableStudy tables;
    private volatile Judge judge;
    private volatile long lessons;

    /** Goes on from a copy of weights that have learnt so many lessons. */
    Student(Outline outline, Weights first, long lessons, boolean hasGrid) {
        this.hasGrid = hasGrid;
        this.outline = outline;
        this.lessons = lessons;
        weights = first.copy(outline);
        average = first.copy(outline);
        tables = new TableStudy(weights, lessons, hasGrid);
        judge = new Judge(weights);
    }

    /** Whether an outline differs from the student's at most in the spread of a scale without bounds. */
    boolean canConvertTo(Outline other) {
        Scale scale = outline.scale();
        return other.opposed() == outline.opposed()
                && other.hasChance() == outline.hasChance()
                && (other.scale().equals(scale)
                        || (!scale.bounded()
                                && scale.widened(other.scale().spread()).equals(other.scale())));
    }

    /** A student who expects the same payoffs, on the scale of an outline that it {@linkplain #canConvertTo can take}. */
    Student converted(Outline other) {
        if (other.equals(outline)) {
            return this;
        }
        Weights scaled = average.copy(other);
        scaled.multiply((float) (outline.scale().spread() / other.scale().spread()));
        return new Student(other, scaled, lessons, hasGrid);
    }

    boolean fits(Layout layout) {
        return layout.isServedBy(weights);
    }

    /** The latest weights, for self-play. */
    Judge judge() {
        return judge;
    }

    int batchSize() {
        return (int) Math.min(Tuning.LARGEST_BATCH, Tuning.SMALLEST_BATCH + lessons / Tuning.LESSONS_TO_GROW);
    }

    SavedModel model(Identity identity) {
        return new SavedModel(outline, average, identity, lessons);
    }

    synchronized void learn(List<Lesson> batch) {
        float calm = (float) (1 / Math.sqrt(1 + lessons / Tuning.CALMING_LESSONS));
        for (Lesson lesson : batch) {
            learn(lesson, calm);
        }
        tables.endBatch();
        float share = batch.size() / (batch.size() + Tuning.AVERAGED_SHARE * lessons);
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
        float miss = lesson.value() - outline.scale().valueOfOutput(output);
        float error = calm * Math.max(-Tuning.LARGEST_ERROR, Math.min(Tuning.LARGEST_ERROR, miss));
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
            corrected += Tuning.ROW_RATE * nudges[unit] * nudges[unit] + Tuning.OUTPUT_RATE * sums[unit] * sums[unit];
        }
        float step = error * Math.min(1, Tuning.LARGEST_STEP / corrected);
        float rowStep = Tuning.ROW_RATE * step / (steps.length + 1);
        for (int unit = 0; unit < outputs.length; unit++) {
            nudges[unit] *= rowStep;
            outputs[unit] += Tuning.OUTPUT_RATE * step * sums[unit];
        }
        Vectors.add(role, nudges);
        for (float[] row : steps) {
            Vectors.add(row, nudges);
        }
    }
}
