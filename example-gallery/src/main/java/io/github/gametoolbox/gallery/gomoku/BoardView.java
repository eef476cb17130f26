package io.github.gametoolbox.gallery.gomoku;

import static io.github.gametoolbox.gallery.gomoku.Gomoku.SIZE;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;
import java.util.Locale;

/** The board in a terminal. The person is always X, whoever opens, and the newest stone stands in brackets. */
final class BoardView implements TextView<Gomoku, Integer> {
    private static final String COLUMNS = "    a  b  c  d  e  f  g  h  i  j  k  l  m  n  o";

    @Override
    public String draw(Gomoku state, Side person, boolean colour) {
        StringBuilder text = new StringBuilder(COLUMNS + "\n");
        for (int row = 0; row < SIZE; row++) {
            text.append(row < 9 ? " " : "").append(row + 1).append(' ');
            for (int column = 0; column < SIZE; column++) {
                text.append(cell(state, SIZE * row + column, person, colour));
            }
            text.append(' ').append(row + 1).append('\n');
        }
        return text + COLUMNS;
    }

    private static String cell(Gomoku state, int cell, Side person, boolean colour) {
        String frame = cell == state.lastMove() ? "[%s]" : " %s ";
        return state.stoneAt(cell)
                .map(side -> side == person
                        ? paint(frame.formatted("X"), "1;36", colour)
                        : paint(frame.formatted("O"), "1;33", colour))
                .orElse(paint(" . ", "2", colour));
    }

    private static String paint(String text, String style, boolean colour) {
        return colour ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }

    @Override
    public String name(Integer cell) {
        return Character.toString('a' + cell % SIZE) + (cell / SIZE + 1);
    }

    @Override
    public String choices(Gomoku state) {
        return "a1-o15";
    }

    @Override
    public Integer parse(Gomoku state, String text) {
        String name = text.toLowerCase(Locale.ROOT).replace(" ", "");
        if (!name.matches("[a-o]([1-9]|1[0-5])")) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" is not a cell. Type a column from a to o and a row from 1 to 15, such as h8.");
        }
        int cell = SIZE * (Integer.parseInt(name.substring(1)) - 1) + name.charAt(0) - 'a';
        if (state.stoneAt(cell).isPresent()) {
            throw new IllegalArgumentException(name + " is taken.");
        }
        return cell;
    }

    @Override
    public String personName() {
        return "X";
    }

    @Override
    public String computerName() {
        return "O";
    }
}
