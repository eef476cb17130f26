package io.github.gametoolbox.benchmarks.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.benchmarks.puzzles.PuzzlesCommand.Puzzle;
import io.github.gametoolbox.benchmarks.puzzles.PuzzlesCommand.Race;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleRulesTest {
    @ParameterizedTest
    @CsvSource({"EIGHT,31", "SOKOBAN,12", "PEGS,31", "RUSH_HOUR,40", "SUDOKU,56"})
    void bothSearchesFindSolutionsOfTheSameLength(Puzzle puzzle, int moves) {
        Race race = PuzzlesCommand.race(puzzle);
        assertThat(race.toolbox().get().moves()).hasSize(moves);
        assertThat(race.byHand().getAsInt()).isEqualTo(moves);
    }

    @Test
    void swappingTwoTilesMakesTheEightPuzzleImpossible() {
        assertThat(Puzzles.shortest(SlidingTiles.of("021345678"), SlidingTiles::movesAtLeast, Limits.none())
                        .isImpossible())
                .isTrue();
    }
}
