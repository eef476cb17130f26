package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gametoolbox.ai.Dice;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StudentTest {
    private final Dice dice = new Dice(1);

    private Lesson sumOfDice() {
        int[] numbers = IntStream.generate(() -> 1 + dice.nextInt(6)).limit(4).toArray();
        return new Lesson(new View(0, 0, numbers), 50f * IntStream.of(numbers).sum());
    }

    /** Good play at a game such as 2048 scores many times what the scale was fitted to. */
    @Test
    void valuesFarBeyondTheScaleAreLearntWithoutSwinging() {
        Outline outline = new Outline(1, false, false, 4, new Scale(0, 1, false));
        Weights weights = new Weights(outline, Patterns.NONE, 32, new int[] {1, 1, 1, 1});
        weights.scatter(dice);
        Student student = new Student(outline, weights, 0, false);
        student.learn(Stream.generate(this::sumOfDice).limit(50_000).toList());
        for (Lesson lesson : Stream.generate(this::sumOfDice).limit(20).toList()) {
            assertThat(student.judge().output(lesson.view(), 0)).isCloseTo(lesson.value(), withinPercentage(1));
        }
    }
}
