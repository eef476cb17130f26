package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link TacticsTest} covers the end of the game. These are positions before it, against the rules alone. */
class StallingTest {

    private static List<Bitboard> positions(BoardSize size, int free) {
        return LongStream.range(0, 600)
                .mapToObj(seed -> Positions.late(size, free, seed))
                .filter(state -> !state.canWinAtOnce())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"7, 6, 21", "7, 6, 26", "6, 7, 23", "9, 6, 24"})
    void noWinComesSoonerThanItsLimit(int width, int height, int free) {
        List<Bitboard> stalled = positions(new BoardSize(width, height), free).stream()
                .filter(state -> Stalling.limit(state) > 3)
                .limit(40)
                .toList();
        assertThat(stalled).hasSize(40).allSatisfy(state -> {
            Limits sooner = Limits.depth(Math.min(9, Stalling.limit(state) - 2));
            assertThat(new Minimax<Bitboard, Integer>().search(state, sooner).score())
                    .isLessThanOrEqualTo(Score.win(Stalling.limit(state)));
        });
    }

    @Test
    void someLimitsAreReachedExactly() {
        List<Integer> reached = positions(BoardSize.STANDARD, 15).stream()
                .filter(state -> Stalling.limit(state) > 3)
                .filter(state ->
                        new Minimax<Bitboard, Integer>().prove(state).score().equals(Score.win(Stalling.limit(state))))
                .map(Stalling::limit)
                .toList();
        assertThat(reached).contains(5, 7, 9);
    }
}
