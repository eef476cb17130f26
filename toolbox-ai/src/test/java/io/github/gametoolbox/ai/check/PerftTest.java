package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PerftTest {
    @Test
    void aGameThatEndsEarlyIsAnOutcomeButNotALine() {
        // Three sticks go as 3, 1+2, 2+1 or 1+1+1.
        assertThat(Perft.lines(new Pile(3), 2)).isEqualTo(3);
        assertThat(Perft.positions(new Pile(3), 2)).isEqualTo(2);
        assertThat(Perft.outcomes(new Pile(3), 2))
                .isEqualTo(Map.of(Outcome.win(Side.FIRST), 1L, Outcome.win(Side.SECOND), 2L, Outcome.ONGOING, 1L));
    }

    @Test
    void noMovesMakeOneLineAndOnePosition() {
        assertThat(Perft.lines(new Pile(3), 0)).isOne();
        assertThat(Perft.positions(new Pile(3), 0)).isOne();
    }

    @Test
    void aNegativeDepthIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Perft.lines(new Pile(3), -1));
        assertThatIllegalArgumentException().isThrownBy(() -> Perft.positions(new Pile(3), -1));
    }

    @Test
    void anInterruptCancelsTheCount() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Perft.lines(new Pile(9), 9)).isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> Perft.positions(new Pile(9), 9)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
