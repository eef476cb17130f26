package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridText;
import java.util.Set;
import java.util.stream.Collectors;

/** Translates between the two games. The lines of this square are exactly the triples that sum to 15. */
final class MagicSquare {
    static final Grid2D<Integer> NUMBERS = GridText.parse("""
            276
            951
            438
            """, Integer::valueOf);

    private MagicSquare() {}

    static GridPosition cellOf(int number) {
        return NUMBERS.positions(held -> held == number).get(0);
    }

    static Fifteen numbersOf(TicTacToe state) {
        return new Fifteen(numbersUnder(state, Mark.X), numbersUnder(state, Mark.O));
    }

    /** Lets a player of numbers play on the board. */
    static Player<TicTacToe, GridPosition> onBoard(Player<Fifteen, Integer> player) {
        return state -> cellOf(player.choose(numbersOf(state)));
    }

    private static Set<Integer> numbersUnder(TicTacToe state, Mark mark) {
        return state.board().positions(mark::equals).stream().map(NUMBERS::get).collect(Collectors.toSet());
    }
}
