package io.github.gametoolbox.gallery.gomoku;

import static io.github.gametoolbox.gallery.gomoku.GomokuTest.after;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GomokuHeuristicsTest {
    private final GomokuHeuristics heuristics = new GomokuHeuristics();

    @Property(tries = 300, seed = "1")
    void runsAreThoseOfCountingEachFiveCells(@ForAll long stones, @ForAll long enemies, @ForAll long fewer) {
        long blocked = enemies & fewer & ~stones;
        Shapes shapes = new Shapes(stones, ~(stones | blocked));
        for (int count = 1; count <= 4; count++) {
            long runs = 0;
            for (int start = 0; start < 60; start++) {
                long five = 31L << start;
                runs |= (five & blocked) == 0 && Long.bitCount(five & stones) == count ? 1L << start : 0;
            }
            assertThat(shapes.runs(count)).isEqualTo(runs);
        }
    }

    @Test
    void aFourMustBeBlocked() {
        Gomoku state = after(110, 109, 111, 0, 112, 14, 113);

        assertThat(heuristics.isThreatened(state)).isTrue();
        assertThat(heuristics.candidates(state)).containsExactly(114);
    }

    @Test
    void makingFiveComesBeforeBlockingOne() {
        assertThat(heuristics.candidates(after(0, 30, 1, 31, 2, 32, 3, 33))).containsExactly(4);
    }

    @Test
    void aSplitThreeIsAnsweredInItsGapOrAtAnEnd() {
        assertThat(heuristics.plausibleMoves(after(110, 0, 111, 14, 113))).containsExactlyInAnyOrder(109, 112, 114);
    }

    @Test
    void aForkHasAPriorityAndASingleThreatHasNone() {
        Gomoku state = after(110, 0, 111, 14, 82, 210, 97, 224);

        assertThat(heuristics.priority(state, 112)).isPositive();
        assertThat(heuristics.priority(state, 109)).isZero();
    }

    @Test
    void theFirstStoneGoesInTheCentre() {
        assertThat(heuristics.plausibleMoves(Gomoku.START)).containsExactly(112);
    }

    @Test
    void aPassChangesTheTurnAndTheHashButNoStone() {
        Gomoku state = after(112, 113, 97);
        Gomoku passed = heuristics.pass(state).orElseThrow();

        assertThat(passed.turn()).isEqualTo(state.turn().other());
        assertThat(passed.hash()).isNotEqualTo(state.hash());
        assertThat(passed).hasToString(state.toString());
    }
}
