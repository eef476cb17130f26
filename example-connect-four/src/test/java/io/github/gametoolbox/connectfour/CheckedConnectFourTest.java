package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.check.Perft;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckedConnectFourTest {
    private static final Bitboard START = Bitboard.start(BoardSize.STANDARD);

    private static void checkEvaluation(ToIntFunction<Bitboard> evaluation) {
        Checker.check(START, new Knowledge<>() {
            @Override
            public int evaluate(Bitboard state) {
                return evaluation.applyAsInt(state);
            }
        });
    }

    @Test
    void thePlainRulesPassTheChecker() {
        assertThatNoException().isThrownBy(() -> Checker.check(ConnectFour.start(BoardSize.STANDARD)));
    }

    @ParameterizedTest
    @CsvSource({"7,6", "5,4"})
    void theBitboardAndItsTacticsPassTheChecker(int width, int height) {
        assertThatNoException()
                .isThrownBy(() -> Checker.check(Bitboard.start(new BoardSize(width, height)), new Tactics()));
    }

    @Test
    void theEvaluationPassesButNotFromTheFirstSidesPointOfView() {
        checkEvaluation(Evaluation::of);
        assertThatThrownBy(() -> checkEvaluation(state -> Evaluation.of(state) * (state.turn() == Side.FIRST ? 1 : -1)))
                .hasMessageContaining("wrong sign when SECOND is to move");
    }

    /** The counts are OEIS A212693. From 8 plies on they depend on games that have ended. */
    @Test
    void thePositionsAfterEachPlyAreThePublishedOnes() {
        assertThat(IntStream.rangeClosed(0, 8).mapToLong(plies -> Perft.positions(START, plies)))
                .containsExactly(1L, 7L, 49L, 238L, 1120L, 4263L, 16_422L, 54_859L, 184_275L);
        assertThat(Perft.positions(ConnectFour.start(BoardSize.STANDARD), 6)).isEqualTo(16_422);
    }
}
