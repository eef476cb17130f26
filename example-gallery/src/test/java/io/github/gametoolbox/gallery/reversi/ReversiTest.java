package io.github.gametoolbox.gallery.reversi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.ai.play.Player;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReversiTest {
    @Test
    void linesOfPlayAreThePublishedOnes() {
        assertThat(IntStream.rangeClosed(1, 9).mapToLong(plies -> Perft.lines(Reversi.START, plies)))
                .containsExactly(4L, 12L, 56L, 244L, 1396L, 8200L, 55092L, 390216L, 3005288L);
    }

    @Test
    void theCheckerFindsNoFault() {
        Checker.check(Reversi.START, new ReversiHeuristics(), 10, 1);
    }

    @Property(tries = 300, seed = "1")
    void movesAndFlipsAreThoseOfAWalkFromCellToCell(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        long taken = random.longs(3).reduce(0, (some, more) -> some | more);
        long own = taken & random.nextLong() & random.nextLong();
        long other = taken ^ own;
        long playable = 0;
        for (int cell = 0; cell < 64; cell++) {
            if ((taken >>> cell & 1) == 0) {
                long flipped = walk(own, other, cell);
                assertThat(Discs.flipped(own, other, cell)).isEqualTo(flipped);
                playable |= flipped == 0 ? 0 : 1L << cell;
            }
        }
        assertThat(Discs.playable(own, other)).isEqualTo(playable);
    }

    private static long walk(long own, long other, int cell) {
        long flipped = 0;
        for (int direction = 0; direction < 9; direction++) {
            long run = 0;
            long next = 0;
            for (int steps = 1; steps == 1 || (next & other) != 0; steps++) {
                run |= next;
                int x = cell % 8 + steps * (direction % 3 - 1);
                int y = cell / 8 + steps * (direction / 3 - 1);
                next = x < 0 || x > 7 || y < 0 || y > 7 ? 0 : 1L << (8 * y + x);
            }
            flipped |= (next & own) != 0 ? run : 0;
        }
        return flipped;
    }

    @Property(tries = 300, seed = "1")
    void stableDiscsAreNeverFlipped(@ForAll long seed) {
        Player<Reversi, Integer> random = Player.random(seed);
        long stable = 0;
        for (Reversi state = Reversi.START; !state.outcome().isOver(); state = state.play(random.choose(state))) {
            assertThat(stable & ~state.discs(Side.FIRST)).isZero();
            stable |= Discs.stable(state.discs(Side.FIRST));
        }
    }

    @Test
    void stabilitySpreadsFromACorner() {
        long triangle = 0b111 | 0b11 << 8 | 0b1 << 16;

        assertThat(Discs.stable(triangle | 1L << 4 | 1L << 18)).isEqualTo(triangle);
    }

    @Test
    void aSideThatCanFlipNothingPasses() {
        Reversi state = Reversi.of(0b10, 0b01, Side.FIRST);

        assertThat(state.moves()).containsExactly(Reversi.PASS);
        assertThat(state.play(Reversi.PASS).moves()).containsExactly(2);
    }

    @Test
    void emptyCellsCountForTheWinner() {
        assertThat(Reversi.of(0b11, 1L << 63, Side.FIRST).outcome()).isEqualTo(Outcome.points(63, 1));
        assertThat(Reversi.of(0b11, 1L << 63, Side.SECOND).outcome()).isEqualTo(Outcome.points(1, 63));
        assertThat(Reversi.of(0b1, 1L << 63, Side.FIRST).outcome()).isEqualTo(Outcome.points(32, 32));
    }

    @Test
    void aCellCannotHoldTwoDiscs() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Reversi.of(0b110, 0b100, Side.FIRST))
                .withMessage("Both sides have cell 2");
    }
}
