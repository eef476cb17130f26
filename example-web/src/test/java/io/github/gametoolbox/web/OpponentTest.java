package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.Level;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * An opponent has no memory, and still answers in any round as the terminal does. These tests fail if a search comes to
 * take more or fewer random numbers than {@link TerminalOpponent} is told.
 */
class OpponentTest {
    /** How many moves the person makes in each round before they leave it. They open the first, the third, and so on. */
    private static final List<Integer> OWN_MOVES = List.of(1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 1, 0);

    @Test
    void ticTacToeAnswersAsTheTerminalDoes() {
        compare(new TicTacToeGame().get(), "perfect", Computer::series, 5);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void fourInARowAnswersAsTheTerminalDoes(Level level) {
        compare(new FourInARowGame().get(), level.toString(), seed -> level.series(BoardSize.STANDARD, seed), 1);
    }

    @Test
    void aMoveInALateRoundRepeatsNoEarlierSearch() {
        List<TicTacToe> searched = new ArrayList<>();
        Player<TicTacToe, GridPosition> computer = state -> {
            searched.add(state);
            return state.moves().get(0);
        };
        Transcript late = new Transcript(100, 0, 50, List.of());
        new TerminalOpponent<>(seed -> new Series<>(TicTacToe.start(), computer), 8, 7)
                .choose(1, late, new TicTacToeGame().get().replay(late));
        assertThat(searched).containsExactly(TicTacToe.start());
    }

    /** Only some openings have several best answers, so the person tries the edge and the middle. */
    private static <S extends GameState<S, M>, M> void compare(
            WebGame<S, M> game, String level, LongFunction<Series<S, M>> series, int stretch) {
        List<M> openings = game.start(1).moves();
        for (int seed : new int[] {0, openings.size() / 2}) {
            Series<S, M> terminal = series.apply(seed);
            Player<S, M> person = Player.random(seed);
            Transcript transcript = Transcript.first(seed);
            for (int own : OWN_MOVES) {
                int left = own * stretch;
                while (terminal.isComputersTurn()
                        || (left-- > 0 && !terminal.state().outcome().isOver())) {
                    M move;
                    if (terminal.isComputersTurn()) {
                        move = terminal.computersMove();
                        assertThat(game.levels().get(level).choose(seed, transcript, game.replay(transcript)))
                                .as("seed %d at %s", seed, transcript.text())
                                .isEqualTo(move);
                    } else {
                        move = terminal.moves().isEmpty() ? openings.get(seed) : person.choose(terminal.state());
                    }
                    transcript = transcript.after(terminal.state().moves().indexOf(move));
                    terminal.play(move);
                }
                terminal.nextRound();
                transcript = transcript.nextRound(0);
            }
        }
    }
}
