package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Arrays;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {

    @ParameterizedTest
    @CsvSource({"7665455434, 16, 4", "11224455, 17, 3"})
    void aWinAtOnceIsSeen(String moves, int score, int column) {
        Solver solver = new Solver(BoardSize.STANDARD, 1, 1, false);
        assertThat(solver.score(Positions.after(moves))).isEqualTo(score);
        assertThat(Minimax.builder(new Tactics())
                        .build()
                        .solve(Positions.after(moves))
                        .line())
                .containsExactly(column - 1);
    }

    @ParameterizedTest
    @CsvSource({
        "4, 4, draw",
        "5, 4, draw",
        "5, 5, draw",
        "6, 5, draw",
        "7, 4, draw",
        "7, 5, draw",
        "6, 4, loss in 24",
        "8, 4, loss in 32",
        "6, 6, loss in 36"
    })
    void smallerBoardsHaveTheirKnownOutcomes(int width, int height, String score) {
        Bitboard start = Bitboard.start(new BoardSize(width, height));
        assertThat(Minimax.builder(new Tactics()).build().prove(start).score()).hasToString(score);
    }

    /** A change that is meant to leave the search as it is must leave this number too. */
    @Test
    void theNodeCountIsASignatureOfTheSearch() {
        Solver solver = new Solver(BoardSize.STANDARD, 1, 64, false);
        Stream.of("4444443355", "44335526117", "4213567434")
                .map(Positions::after)
                .forEach(solver::score);
        assertThat(solver.nodes()).isEqualTo(141130);
    }

    @Property(seed = "1", tries = 40)
    void theTunedPathAgreesWithTheRulesAlone(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int threads) {
        Bitboard state = Positions.late(BoardSize.STANDARD, 19, seed);
        int[] expected = new int[7];
        Arrays.fill(expected, Solver.FULL);
        for (ScoredMove<Integer> move : new Minimax<Bitboard, Integer>().analyze(state, Limits.none())) {
            expected[move.move()] = Solver.scale(state, move.score());
        }
        int best = Arrays.stream(expected).max().orElseThrow();

        Solver solver = new Solver(BoardSize.STANDARD, threads, 1, false);
        assertThat(solver.weakScore(state)).isEqualTo(Integer.signum(best));
        assertThat(solver.score(state)).isEqualTo(best);
        assertThat(solver.scores(state, false)).isEqualTo(expected);
        assertThat(solver.scores(state, true))
                .isEqualTo(Arrays.stream(expected)
                        .map(s -> s == Solver.FULL ? s : Integer.signum(s))
                        .toArray());
    }
}
