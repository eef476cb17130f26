package io.github.gametoolbox.benchmarks.family;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.benchmarks.family.Yahtzee.Box;
import io.github.gametoolbox.benchmarks.family.Yahtzee.Faces;
import io.github.gametoolbox.gallery.cards.Hearts;
import io.github.gametoolbox.gallery.gin.Gin;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FamilyGamesTest {
    @Test
    void theRulesPassTheChecker() {
        Checker.checkTabletop(CantStop.FOR_THREE, 2, 1);
        Checker.checkTabletop(Briscola.deal(new Dice(1)), 5, 1);
        Checker.checkTabletop(Yahtzee.START, 2, 1);
    }

    @Test
    void theRulesOfThumbBeatRandomPlay() {
        assertThat(Arena.dealt((Dice dice) -> Hearts.deal(4, dice))
                        .play(new CarefulHearts(), Strategy.random(1), 400, 1)
                        .leadAtLeast())
                .isGreaterThan(1);
        assertThat(Arena.dealt(Gin::deal)
                        .play(new CarefulGin(), Strategy.random(1), 40, 1)
                        .winRate())
                .isGreaterThan(0.9);
        assertThat(Arena.dealt(Briscola::deal)
                        .play(new CarefulBriscola(), Strategy.random(1), 200, 1)
                        .winRate())
                .isGreaterThan(0.7);
        assertThat(Arena.tabletop(CantStop.FOR_THREE)
                        .play(new RuleOf28(), Strategy.random(1), 60, 1)
                        .winRate())
                .isGreaterThan(0.8);
    }

    private static int[] points(Integer... faces) {
        return IntStream.range(0, 13)
                .map(Yahtzee.START.play(Faces.of(List.of(faces)))::points)
                .toArray();
    }

    @Test
    void yahtzeeScoresAsItsCardSays() {
        assertThat(points(2, 2, 5, 5, 5)).containsExactly(0, 4, 0, 0, 15, 0, 19, 0, 25, 0, 0, 0, 19);
        assertThat(points(2, 3, 4, 5, 6)).containsExactly(0, 2, 3, 4, 5, 6, 0, 0, 0, 30, 40, 0, 20);
        assertThat(points(4, 4, 4, 4, 4)).containsExactly(0, 0, 0, 20, 0, 0, 20, 20, 0, 0, 0, 50, 20);
        assertThat(new Yahtzee(0, 60, 60, Faces.of(List.of(1, 1, 1, 2, 2)), 0)
                        .play(new Box(0))
                        .score())
                .isEqualTo(98);
    }
}
