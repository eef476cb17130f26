package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.grid.Grid2D;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What both games look like in a terminal. The person is always X, whoever opens. */
abstract class MarksView<S extends GameState<S, M>, M> implements TextView<S, M> {

    @Override
    public String personName() {
        return "X";
    }

    @Override
    public String computerName() {
        return "O";
    }

    /** Draws the cells with lines between them. Each cell is {@code width} characters wide. */
    static String table(Grid2D<String> cells, int width) {
        String rule = String.join("+", Collections.nCopies(cells.width(), "-".repeat(width)));
        return IntStream.range(0, cells.height())
                .mapToObj(y -> String.join("|", cells.row(y)))
                .collect(Collectors.joining("\n" + rule + "\n"));
    }

    static String free(String label, boolean colour) {
        return paint(" " + label + " ", "2", colour);
    }

    /** A mark and its label, struck through if they are part of a win. */
    static String taken(boolean byPerson, String label, boolean struck, boolean colour) {
        String text = (byPerson ? "X" : "O") + label;
        String style = byPerson ? "1;36" : "1;33";
        return struck ? paint("-" + text + "-", style + ";9", colour) : paint(" " + text + " ", style, colour);
    }

    private static String paint(String text, String style, boolean colour) {
        return colour ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
    }
}
