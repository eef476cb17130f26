package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The latest lessons, known as a replay buffer. The positions of one game are much alike, so a batch that is drawn from many
 * games teaches more. Any number of threads may call it.
 */
final class Memory {
    /** Each lesson takes so many bytes: the numbers, the seat, and two for the role. */
    private final int size;

    private final int capacity;
    private byte[] views = {};
    private float[] values = {};
    private long added;
    private int reach;
    private int unseen;

    Memory(int numbers) {
        size = numbers + 3;
        capacity = Math.min(Tuning.MOST_LESSONS_IN_MEMORY, Tuning.MOST_BYTES_IN_MEMORY / size);
    }

    /** Takes the share of all lessons so far that the next ones are drawn from. */
    synchronized void add(List<Lesson> lessons, float share) {
        for (Lesson lesson : lessons) {
            int slot = (int) (added++ % capacity);
            if (slot == values.length) {
                values = Arrays.copyOf(values, Math.min(capacity, 2 * slot + 1));
                views = Arrays.copyOf(views, values.length * size);
            }
            int at = slot * size;
            for (int number : lesson.view().numbers()) {
                views[at++] = (byte) number;
            }
            views[at] = (byte) lesson.view().seat();
            views[at + 1] = (byte) lesson.view().role();
            views[at + 2] = (byte) (lesson.view().role() >> 8);
            values[slot] = lesson.value();
        }
        unseen = Math.min(capacity, unseen + lessons.size());
        float usual = Tuning.EARLY_SHARE_IN_MEMORY * Math.min(added, Tuning.EARLY_LESSONS) + share * added;
        reach = (int) Math.min(Math.min(added, capacity), Math.max(unseen, (long) usual));
    }

    /** How many lessons were added since the last call. */
    synchronized int takeUnseen() {
        int taken = unseen;
        unseen = 0;
        return taken;
    }

    synchronized List<Lesson> draw(int count, Dice dice) {
        List<Lesson> lessons = new ArrayList<>(count);
        while (lessons.size() < count) {
            int slot = (int) ((added - 1 - dice.nextInt(reach)) % capacity);
            int at = slot * size;
            int[] numbers = new int[size - 3];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = views[at++] & 0xFF;
            }
            int role = (views[at + 1] & 0xFF) | views[at + 2] << 8;
            lessons.add(new Lesson(new View(views[at], role, numbers), values[slot]));
        }
        return lessons;
    }

    synchronized void multiplyValues(float factor) {
        Vectors.multiply(values, factor);
    }
}
