package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.learn.Wiring.Windows;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StudentTest {
    private static final Outline OUTLINE = new Outline(1, false, Set.of(), 2, new Scale(0, 1, false));

    private final Dice dice = new Dice(1);
    private final Wiring wiring =
            new Wiring(1, 48, Windows.NONE, Facing.unturned(OUTLINE), new int[] {1, 1}, new int[] {40, 40});
    private final Student student = new Student(OUTLINE, Weights.scattered(wiring, dice), 0);

    private static View view(int... numbers) {
        return new View(0, 0, numbers);
    }

    private Lesson sumOfEvenNumbers() {
        int[] numbers = IntStream.generate(() -> 2 * dice.nextInt(21)).limit(2).toArray();
        return new Lesson(view(numbers), (numbers[0] + numbers[1]) / 40f - 1);
    }

    private void teach(Student pupil, Supplier<Lesson> lessons) {
        for (int spell = 0; spell < 100; spell++) {
            pupil.remember(Stream.generate(lessons).limit(300).toList());
            pupil.study(300, new Board(0, 0, List.of()), dice);
        }
    }

    @Test
    void aCountThatWasNeverMetLiesBetweenItsNeighbours() {
        teach(student, this::sumOfEvenNumbers);
        for (int odd = 1; odd < 40; odd += 2) {
            assertThat(student.judge().output(view(odd, 20))).isCloseTo(odd / 40f - 0.5f, within(0.05f));
        }
    }

    /** As in a game of points, where the score so far decides most of a value, and a move only the last little bit. */
    @Test
    void aSmallDifferenceIsLearntBesideALongCount() {
        Wiring withScore =
                new Wiring(1, 192, Windows.NONE, Facing.unturned(OUTLINE), new int[] {1, 1}, new int[] {200, 1});
        Student scorer = new Student(OUTLINE, Weights.scattered(withScore, dice), 0);
        teach(scorer, () -> {
            int[] numbers = {dice.nextInt(201), dice.nextInt(2)};
            return new Lesson(view(numbers), numbers[0] / 100f - 1 + numbers[1] * 0.01f);
        });
        for (int score = 10; score < 200; score += 10) {
            float gain = scorer.judge().output(view(score, 1)) - scorer.judge().output(view(score, 0));
            assertThat(gain).isCloseTo(0.01f, within(0.002f));
        }
    }

    @Test
    void aWiderScaleAndMoreLevelsChangeNoPayoff() {
        teach(student, this::sumOfEvenNumbers);
        Outline wider = new Outline(1, false, Set.of(), 2, new Scale(0, 50, false));
        Student next = student.converted(wider, wiring.withTops(new int[] {70, 41}));
        for (View view : List.of(view(0, 0), view(10, 6), view(40, 40), view(65, 41))) {
            assertThat(50 * next.judge().output(view)).isCloseTo(student.judge().output(view), withinPercentage(1));
        }
    }
}
