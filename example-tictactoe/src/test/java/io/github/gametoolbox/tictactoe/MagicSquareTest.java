package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MagicSquareTest {

    @ParameterizedTest
    @EnumSource(Symmetry.class)
    void theEightTriplesThatSumToFifteenAreTheLinesOfTheSquare(Symmetry symmetry) {
        List<List<Integer>> triples = IntStream.range(0, 1 << 9)
                .mapToObj(bits -> IntStream.rangeClosed(1, 9)
                        .filter(n -> ((bits >> (n - 1)) & 1) == 1)
                        .boxed()
                        .toList())
                .filter(subset ->
                        subset.size() == 3 && subset.stream().mapToInt(n -> n).sum() == 15)
                .toList();
        assertThat(triples)
                .hasSize(8)
                .containsExactlyInAnyOrderElementsOf(
                        Fifteen.triples(Set.copyOf(Fifteen.start().moves())));

        Grid2D<Integer> square = symmetry.apply(MagicSquare.NUMBERS);
        assertThat(square.lines(3).stream()
                        .map(line -> line.stream().map(square::get).sorted().toList()))
                .containsExactlyInAnyOrderElementsOf(triples);
    }

    @Test
    void bothGamesGiveTheSameOutcomeAndScoreInEveryPosition() {
        Map<TicTacToe, Fifteen> twins = new LinkedHashMap<>();
        playBoth(TicTacToe.start(), Fifteen.start(), twins);
        assertThat(Set.copyOf(twins.values())).hasSize(5_478);

        Minimax<TicTacToe, GridPosition> onBoard = new Minimax<>();
        Minimax<Fifteen, Integer> onNumbers = new Minimax<>();
        twins.forEach((board, numbers) -> {
            assertThat(MagicSquare.numbersOf(board)).isEqualTo(numbers);
            assertThat(numbers.outcome()).isEqualTo(board.outcome());
            if (!board.outcome().isOver()) {
                assertThat(numbers.moves().stream().map(MagicSquare::cellOf)).hasSameElementsAs(board.moves());
                assertThat(onNumbers.solve(numbers).score())
                        .isEqualTo(onBoard.solve(board).score());
            }
        });
    }

    private static void playBoth(TicTacToe board, Fifteen numbers, Map<TicTacToe, Fifteen> twins) {
        if (twins.put(board, numbers) == null && !board.outcome().isOver()) {
            for (GridPosition cell : board.moves()) {
                playBoth(board.play(cell), numbers.play(MagicSquare.NUMBERS.get(cell)), twins);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5, 10})
    void onlyAFreeNumberCanBePicked(int number) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fifteen.start().play(5).play(number))
                .withMessageStartingWith(number + " is not a free number");
    }
}
