package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.Level;
import io.github.gametoolbox.tictactoe.Computer;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An opponent has no memory, and still answers in any round as the terminal does. */
class OpponentTest {
    @Property(seed = "1", tries = 10)
    void ticTacToeAnswersAsTheTerminalDoes(@ForAll long seed) {
        compare(new TicTacToeGame().get(), "perfect", Computer.series(seed), seed, 9);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void fourInARowOpensAsTheTerminalDoes(Level level) {
        compare(new FourInARowGame().get(), level.toString(), level.series(BoardSize.STANDARD, 2), 2, 2);
    }

    /** Plays rounds, and gives each one up at a random point or after so many moves. */
    private static <S extends GameState<S, M>, M> void compare(
            WebGame<S, M> game, String level, Series<S, M> terminal, long seed, int moves) {
        Random random = new Random(seed);
        Player<S, M> person = Player.random(seed);
        Transcript transcript = Transcript.first(seed);
        while (terminal.round() < 8) {
            Round<S, M> round = transcript.replay(game);
            M move = terminal.isComputersTurn() ? terminal.computersMove() : person.choose(terminal.state());
            if (terminal.isComputersTurn()) {
                assertThat(game.levels().get(level).choose(seed, transcript, round))
                        .as("seed %d at %s", seed, transcript.text())
                        .isEqualTo(move);
            }
            if (random.nextInt(4) > 0) {
                terminal.play(move);
                transcript = transcript.after(round.turn().moves().indexOf(move));
                if (!terminal.state().outcome().isOver() && terminal.moves().size() < moves) {
                    continue;
                }
            }
            terminal.nextRound();
            transcript = transcript.nextRound(0);
        }
    }
}
