package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Players;
import io.github.gametoolbox.ai.play.Playtest;
import io.github.gametoolbox.grid.GridPosition;
import org.junit.jupiter.api.Test;

class PlaytestTest {

    private final Arena<TicTacToe, GridPosition> arena = new Arena<>(TicTacToe.start());

    @Test
    void randomPlayGivesTheKnownFigures() {
        Playtest random = arena.playtest(Player.random(1), 10_000, 1);
        assertThat(random.winShare(0)).isCloseTo(0.585, within(0.015));
        assertThat(random.winShare(1)).isCloseTo(0.288, within(0.015));
        assertThat(random.drawShare()).isCloseTo(0.127, within(0.01));
        assertThat(random.meanMoves()).isCloseTo(7.63, within(0.04));
    }

    @Test
    void perfectPlayDrawsManyDifferentGames() {
        Playtest perfect = arena.playtest(Players.minimax(TicTacToe.start(), Limits.none()), 150, 1);
        assertThat(perfect.draws().atLeast()).isGreaterThan(0.96);
    }
}
