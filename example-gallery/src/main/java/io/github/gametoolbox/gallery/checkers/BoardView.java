package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.grid.Grid2D;
import java.util.List;
import java.util.Locale;

/** The board in a terminal, with the person's home row at the bottom. */
final class BoardView implements TextView<Checkers, Move> {
    private static final String EDGE = "  +" + "---".repeat(8) + "+\n";

    @Override
    public String draw(Checkers state, Side person, boolean colour) {
        boolean black = person == Side.FIRST;
        Grid2D<Piece> board = state.grid();
        StringBuilder text = new StringBuilder(EDGE);
        for (int row = 0; row < 8; row++) {
            int y = black ? row : 7 - row;
            text.append(8 - y).append(" |");
            for (int column = 0; column < 8; column++) {
                int x = black ? column : 7 - column;
                text.append((x + y) % 2 == 0 ? paint("   ", "48;5;180", colour) : darkSquare(board.get(x, y), colour));
            }
            text.append("|\n");
        }
        return text
                + EDGE
                + (black
                        ? "    a  b  c  d  e  f  g  h\n\nYou are Black: b is a man, and B a king."
                        : "    h  g  f  e  d  c  b  a\n\nYou are White: w is a man, and W a king.");
    }

    private static String darkSquare(Piece piece, boolean colour) {
        String symbol = switch (piece) {
            case NONE -> " . ";
            case BLACK_MAN -> " b ";
            case BLACK_KING -> " B ";
            case WHITE_MAN -> " w ";
            case WHITE_KING -> " W ";
        };
        return paint(symbol, "48;5;65;1;" + (piece.belongsTo(Side.FIRST) ? "38;5;16" : "97"), colour);
    }

    private static String paint(String text, String style, boolean colour) {
        return colour ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }

    /** Takes c3-d4, c3 d4 or c3d4. The first and last squares of a chain are enough if only one chain has them. */
    @Override
    public Move parse(Checkers state, String text) {
        String typed = squaresIn(text);
        for (Move move : state.moves()) {
            if (squaresIn(name(move)).equals(typed)) {
                return move;
            }
        }
        List<Move> chains =
                state.moves().stream().filter(move -> ends(move).equals(typed)).toList();
        if (chains.size() == 1) {
            return chains.get(0);
        }
        if (chains.size() > 1) {
            throw new IllegalArgumentException("More than one jump goes there. Name every square on the way.");
        }
        throw new IllegalArgumentException("\"" + text + "\" is not a legal move."
                + (state.mustJump() ? " You must jump, and go on for as long as you can." : ""));
    }

    private String ends(Move move) {
        String squares = squaresIn(name(move));
        return squares.substring(0, 2) + squares.substring(squares.length() - 2);
    }

    private static String squaresIn(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[-x:, ]", "");
    }
}
