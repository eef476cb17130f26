package io.github.gametoolbox.gallery.reversi;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;

/** The board in a terminal. The person is always X, whoever opens, and a star marks each cell that they may play. */
final class BoardView implements TextView<Reversi, Integer> {
    private static final String COLUMNS = "    a  b  c  d  e  f  g  h";
    private static final String EDGE = "  +" + "---".repeat(8) + "+";

    @Override
    public String draw(Reversi state, Side person, boolean colour) {
        StringBuilder text = new StringBuilder(COLUMNS + "\n" + EDGE + "\n");
        for (int row = 0; row < 8; row++) {
            text.append(row + 1).append(" |");
            for (int column = 0; column < 8; column++) {
                text.append(cell(state, 1L << (8 * row + column), person, colour));
            }
            text.append("|\n");
        }
        return text + EDGE + "\n    X " + Long.bitCount(state.discs(person)) + ", O "
                + Long.bitCount(state.discs(person.other()));
    }

    private static String cell(Reversi state, long cell, Side person, boolean colour) {
        if ((state.empty() & cell) == 0) {
            boolean persons = (state.discs(person) & cell) != 0;
            return persons ? paint(" X ", "1;96", colour) : paint(" O ", "1;93", colour);
        }
        boolean playable = state.turn() == person && (state.playable() & cell) != 0;
        return playable ? paint(" * ", "97", colour) : paint(" . ", "32", colour);
    }

    /** The background is a dark green. */
    private static String paint(String text, String style, boolean colour) {
        return colour ? "\u001B[48;5;22;" + style + "m" + text + "\u001B[0m" : text;
    }

    @Override
    public String name(Integer cell) {
        return cell == Reversi.PASS ? "pass" : Character.toString('a' + cell % 8) + (cell / 8 + 1);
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
