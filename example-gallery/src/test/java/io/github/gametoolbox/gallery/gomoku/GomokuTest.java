package io.github.gametoolbox.gallery.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.grid.Grid2D;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GomokuTest {
    static Gomoku after(int... cells) {
        Gomoku state = Gomoku.START;
        for (int cell : cells) {
            state = state.play(cell);
        }
        return state;
    }

    @Test
    void theCheckerFindsNoFault() {
        Checker.check(Gomoku.START, new GomokuHeuristics(), 3, 1);
    }

    @Property(tries = 10, seed = "1")
    void theRulesAreThoseOfAPlainGrid(@ForAll long seed) {
        Player<Gomoku, Integer> random = Player.random(seed);
        Grid2D<Optional<Side>> grid = new Grid2D<>(15, 15, Optional.empty());
        var lines = grid.lines(5);
        for (Gomoku state = Gomoku.START; !state.outcome().isOver(); ) {
            assertThat(state.moves())
                    .isEqualTo(IntStream.range(0, 225)
                            .filter(cell -> grid.get(cell % 15, cell / 15).isEmpty())
                            .boxed()
                            .toList());
            int move = random.choose(state);
            Optional<Side> mover = Optional.of(state.turn());
            grid.set(move % 15, move / 15, mover);
            state = state.play(move);

            boolean five = lines.stream()
                    .anyMatch(line -> line.stream().allMatch(at -> grid.get(at).equals(mover)));
            assertThat(state.outcome().winner()).isEqualTo(five ? mover : Optional.empty());
            assertThat(state.stoneAt(move)).isEqualTo(mover);
        }
    }

    @Test
    void aRowDoesNotWrapRoundTheEdge() {
        assertThat(after(12, 100, 13, 102, 14, 104, 15, 106, 16).outcome()).isEqualTo(Outcome.ONGOING);
    }

    @Test
    void sixInARowWin() {
        assertThat(after(0, 100, 1, 102, 2, 104, 4, 106, 5, 108, 3).outcome()).isEqualTo(Outcome.win(Side.FIRST));
    }

    @Test
    void aFullBoardWithoutAFiveIsADraw() {
        // Pairs of stones, shifted by two from row to row, give Black 113 cells and nobody three in a row.
        int[] black = IntStream.range(0, 225)
                .filter(cell -> (cell % 15 + cell / 15 * 2) % 4 < 2)
                .toArray();
        int[] white = IntStream.range(0, 225)
                .filter(cell -> (cell % 15 + cell / 15 * 2) % 4 >= 2)
                .toArray();
        int[] moves = IntStream.range(0, 225)
                .map(ply -> (ply % 2 == 0 ? black : white)[ply / 2])
                .toArray();

        assertThat(after(moves).outcome()).isEqualTo(Outcome.DRAW);
    }
}
