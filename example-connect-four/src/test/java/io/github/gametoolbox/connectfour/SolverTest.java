package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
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
