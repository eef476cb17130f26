package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Notation;

/** Draws the board as a rhombus, and names its cells from a1 at the top left. */
record HexView(Grid2D<Stone> board) implements TextView<Hex, GridPosition> {

    @Override
    public String draw(Hex game, Side person, boolean colour) {
        StringBuilder text = new StringBuilder("  ");
        for (int x = 0; x < board.width(); x++) {
            text.append(' ').append((char) ('a' + x));
        }
        for (int y = 0; y < board.height(); y++) {
            text.append('\n').append(" ".repeat(y)).append("%2d ".formatted(y + 1));
            game.board().row(y).forEach(stone -> text.append(' ').append(stone == Stone.FREE ? "." : stone));
        }
        String goal = person == Side.FIRST ? "the top to the bottom" : "the left to the right";
        return text + "\n\nYou are " + Stone.of(person) + ": join " + goal + ".";
    }

    @Override
    public String name(GridPosition cell) {
        return Notation.FROM_TOP.name(board, cell);
    }

    @Override
    public String choices(Hex game) {
        return "a free cell, such as " + name(game.moves().get(0));
    }

    @Override
    public GridPosition parse(Hex game, String text) {
        GridPosition cell = Notation.FROM_TOP.parse(board, text);
        if (game.board().get(cell) != Stone.FREE) {
            throw new IllegalArgumentException(name(cell) + " is taken.");
        }
        return cell;
    }
}
