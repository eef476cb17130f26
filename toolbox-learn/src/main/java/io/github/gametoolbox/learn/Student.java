package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Learns lessons. Its own weights jitter with every batch. So it also keeps their average over the last part of the training,
 * which plays much better, and needs no plan of how long the training will be. Any number of threads may call it.
 */
final class Student {
    final Outline outline;
    final Wiring wiring;

    private final Memory memory;
    private final Weights weights;
    private final Descent descent;
    private final AtomicBoolean isBusy = new AtomicBoolean();

    /** The average that self-play uses. */
    private final Weights recent;

    /** The average that becomes the model, which may reach further back. The student's lock guards it. */
    private final Weights settled;

    private volatile Judge judge;
    private volatile long lessons;

    /** Goes on from weights that have learnt so many lessons, and takes them over. */
    Student(Outline outline, Weights first, long lessons) {
        this(outline, first, lessons, new Memory(outline.numbers()));
    }

    private Student(Outline outline, Weights first, long lessons, Memory memory) {
        this.outline = outline;
        this.lessons = lessons;
        this.memory = memory;
        wiring = first.wiring();
        weights = first;
        recent = first.copy(wiring);
        settled = first.copy(wiring);
        descent = new Descent(weights, outline.scale());
        judge = new NetworkJudge(recent);
    }

    /** Whether an outline differs from the student's at most in the spread of a scale without bounds. */
    boolean canConvertTo(Outline other) {
        Scale scale = outline.scale();
        return other.opposed() == outline.opposed()
                && other.has(Trait.CHANCE) == outline.has(Trait.CHANCE)
                && (other.scale().equals(scale)
                        || (!scale.bounded()
                                && scale.widened(other.scale().spread()).equals(other.scale())));
    }

    /** A student with the same weights, for an outline that it {@linkplain #canConvertTo can take} and a wiring that has changed a little. */
    synchronized Student converted(Outline other, Wiring grown) {
        if (other.equals(outline) && grown.equals(wiring)) {
            return this;
        }
        float factor = (float) (outline.scale().spread() / other.scale().spread());
        Weights scaled = settled.copy(grown);
        scaled.multiplyOutput(factor);
        memory.multiplyValues(factor);
        return new Student(other, scaled, lessons, memory);
    }

    Judge judge() {
        return judge;
    }

    long lessons() {
        return lessons;
    }

    /** How many new lessons to play for before they are learnt. */
    int appetite() {
        return (int) Math.min(Tuning.MOST_NEW_LESSONS, Tuning.FEWEST_NEW_LESSONS + lessons / Tuning.LESSONS_TO_GROW);
    }

    synchronized byte[] model(Identity identity) {
        return ModelFormat.write(outline, settled, identity, lessons);
    }

    void remember(List<Lesson> fresh) {
        memory.add(fresh, Tuning.manner(outline).rememberedShare());
    }

    /** Learns as much as the new lessons are worth, up to so many. If another thread is at it, they wait for the next call. */
    void study(int most, Board board, Dice dice) {
        if (!isBusy.compareAndSet(false, true)) {
            return;
        }
        try {
            long before = lessons;
            int left = Tuning.PASSES * Math.min(most, memory.takeUnseen());
            while (left > 0) {
                // The average of a large network is brought up to date only when that costs little beside the learning.
                int learnt = 0;
                while (learnt < left && learnt <= wiring.rows() * wiring.hidden / Tuning.WEIGHTS_TO_AVERAGE_A_LESSON) {
                    learnt += learnBatch(left - learnt, board, dice);
                }
                recent.approach(
                        weights, learnt / (learnt + Tuning.manner(outline).recentShare() * lessons));
                left -= learnt;
            }
            judge = new NetworkJudge(recent);
            settle(lessons - before);
        } finally {
            isBusy.set(false);
        }
    }

    /** Gives its size. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the busy thread counts lessons.
    private int learnBatch(int left, Board board, Dice dice) {
        int usual =
                Math.max(Tuning.SMALLEST_BATCH, Math.min(Tuning.LARGEST_BATCH, (int) Math.sqrt((double) lessons) / 3));
        int size = left < 2 * usual ? left : usual;
        for (Lesson lesson : memory.draw(size, dice)) {
            descent.gradient.add(lesson.turned(board, dice));
        }
        descent.step(lessons);
        lessons = lessons + size;
        return size;
    }

    private synchronized void settle(long learnt) {
        float before = Tuning.manner(outline).settledShare() * (lessons - learnt);
        settled.approach(recent, learnt == 0 ? 0 : learnt / (learnt + before));
    }
}
