package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import org.junit.jupiter.api.Test;

class AdvisorTest {
    private static final BoardSize SIZE = new BoardSize(5, 4);

    private final ConnectFour state =
            ConnectFour.start(SIZE).play(1).play(1).play(2).play(2);

    @Test
    void givenTimeEveryColumnIsProvenAsByTheRulesAlone() {
        assertThat(new Advisor(SIZE).scoreColumns(state, Limits.none()))
                .containsExactlyInAnyOrderElementsOf(
                        new Minimax<Bitboard, Integer>().analyze(Bitboard.of(state), Limits.none()))
                .startsWith(new ScoredMove<>(3, Score.win(3)));
    }

    @Test
    void withoutTimeWhatIsFarOffIsEstimated() {
        BoardSize wide = new BoardSize(9, 6);
        assertThat(new Advisor(wide).scoreColumns(ConnectFour.start(wide), Limits.nodes(10)))
                .hasSize(9)
                .noneMatch(column -> column.score().isProven());
    }

    @Test
    void aBoardOfAnotherSizeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Advisor(BoardSize.STANDARD).scoreColumns(state, Limits.none()))
                .withMessageContainingAll("7x6", "5x4");
    }
}
