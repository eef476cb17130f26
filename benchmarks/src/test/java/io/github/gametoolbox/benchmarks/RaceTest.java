package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.benchmarks.PositionSet.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
    private static final PositionSet SCORED =
            new PositionSet("set", List.of(new Problem("44", 1), new Problem("45", -2)));
    private static final PositionSet FRESH =
            new PositionSet("set", List.of(new Problem("44", null), new Problem("45", null)));
    private static final String RIGHT = "44 1\n45 -2\n";

    private final List<String> order = new ArrayList<>();

    private static Run printing(String output, double seconds) {
        return new Run(false, "", seconds, Double.NaN, output, "");
    }

    /** Races solvers a, b, c, whose runs end as given, in the order in which they are started. */
    private Race race(PositionSet set, int solvers, int rounds, Run... runs) throws Exception {
        List<Contestant> contestants = Stream.of("a", "b", "c")
                .limit(solvers)
                .map(name -> new Contestant(name, List.of()))
                .toList();
        return Race.run(set, contestants, rounds, (contestant, input) -> {
            assertThat(input).isEqualTo("44\n45\n");
            order.add(contestant.name());
            return runs[(order.size() - 1) % runs.length];
        });
    }

    @Test
    void eachRoundStartsWithTheNextSolver() throws Exception {
        assertThat(race(SCORED, 3, 3, printing(RIGHT, 1)).hasFault()).isFalse();
        assertThat(String.join("", order)).isEqualTo("abc" + "bca" + "cab");
    }

    @Test
    void theRatioIsOfMedians() throws Exception {
        Run[] runs = Stream.of(2, 5, 90, 1, 4, 6)
                .map(seconds -> printing(RIGHT, seconds))
                .toArray(Run[]::new);
        assertThat(race(SCORED, 2, 3, runs).markdown())
                .contains(
                        "| a | 2.00 | 1.00 to 4.00 | n/a | n/a | 1.00 |",
                        "| b | 6.00 | 5.00 to 90.0 | n/a | n/a | 3.00 |");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "44 1;45 2|wrong answer: 2 for 45, not -2",
                "44 1|answered only 1 of 2",
                "44 1;45 -2;46 0|more answers than positions",
                "45 -2;44 1|expected '44 score', but got: 45 -2",
                "44 one|expected '44 score', but got: 44 one"
            })
    void aBadAnswerGetsNoTimeAndNoMoreRuns(String output, String fault) throws Exception {
        Race race = race(SCORED, 2, 2, printing(RIGHT, 1), printing(output.replace(';', '\n'), 1));
        assertThat(race.hasFault()).isTrue();
        assertThat(race.markdown()).contains("| b | FAILED, " + fault + " |  |  |  | n/a |");
        assertThat(order).containsExactly("a", "b", "a");
    }

    @Test
    void withoutScoresTheSolversMustAgree() throws Exception {
        Race race = race(FRESH, 2, 1, printing(RIGHT, 1), printing("44 1\n45 0\n", 1));
        assertThat(race.hasFault()).isTrue();
        assertThat(race.markdown()).contains("disagreement: 0 for 45, but a gave -2");
    }

    @Test
    void aSolverDoesNotConfirmItself() throws Exception {
        assertThat(race(FRESH, 1, 2, printing(RIGHT, 1)).markdown()).contains("2 of the scores are unchecked");
    }

    @Test
    void aTimeOutGivesOnlyALowerBound() throws Exception {
        Race race = race(SCORED, 2, 1, printing(RIGHT, 2), new Run(true, "", 10, 10, "44 1\n45 -", ""));
        assertThat(race.hasFault()).isFalse();
        assertThat(race.markdown()).contains("| b | timed out after 10.0 s, with 1 answered |  |  |  | over 5.00 |");
    }

    @Test
    void aWrongAnswerBeforeATimeOutIsCaught() throws Exception {
        assertThat(race(SCORED, 1, 1, new Run(true, "", 10, 10, "44 0\n", "")).hasFault())
                .isTrue();
    }

    @Test
    void aCrashAfterTheLastAnswerIsAFault() throws Exception {
        Race race = race(SCORED, 1, 1, new Run(false, "exit status 3", 1, 1, RIGHT, ""));
        assertThat(race.hasFault()).isTrue();
        assertThat(race.markdown()).contains("FAILED, exit status 3");
    }
}
