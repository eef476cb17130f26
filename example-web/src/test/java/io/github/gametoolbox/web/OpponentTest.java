package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OpponentTest {
    private final TicTacToeGame game = new TicTacToeGame();

    @Property(seed = "1", tries = 10)
    void aNewOpponentAndAnOldOneBothAnswerAsTheTerminalDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Player<TicTacToe, GridPosition> person = Player.random(seed);
        Series<TicTacToe, GridPosition> terminal = Computer.series(seed);
        Opponent<TicTacToe, GridPosition> old = new Opponent<>(game, "perfect", seed);
        Transcript transcript = Transcript.EMPTY;
        while (terminal.round() < 6) {
            GridPosition move = terminal.isComputersTurn() ? terminal.computersMove() : person.choose(terminal.state());
            if (terminal.isComputersTurn() && random.nextBoolean()) {
                assertThat(old.answer(transcript)).isEqualTo(game.button(move));
                assertThat(new Opponent<>(game, "perfect", seed).answer(transcript))
                        .isEqualTo(game.button(move));
            }
            if (random.nextInt(4) > 0) {
                terminal.play(move);
                transcript = transcript.after(game.button(move));
                if (!terminal.state().outcome().isOver()) {
                    continue;
                }
            }
            terminal.nextRound();
            transcript = transcript.nextRound();
        }
    }
}
