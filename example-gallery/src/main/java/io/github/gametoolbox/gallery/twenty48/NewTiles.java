package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.gallery.twenty48.Move.Tile;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/**
 * A 2 and a 4 for each empty cell. They are listed only when somebody looks, because at its horizon a planner asks for
 * most turns only to see whether the game is over.
 */
final class NewTiles extends AbstractList<Move> {
    private final Board board;
    private List<Move> tiles = List.of();

    NewTiles(Board board) {
        this.board = board;
    }

    @Override
    public Move get(int index) {
        return tiles().get(index);
    }

    @Override
    public int size() {
        return tiles().size();
    }

    private List<Move> tiles() {
        if (tiles.isEmpty()) {
            List<Move> all = new ArrayList<>(2 * Board.CELLS);
            for (int cell = 0; cell < Board.CELLS; cell++) {
                if (board.rank(cell) == 0) {
                    all.add(new Tile(cell, 1));
                    all.add(new Tile(cell, 2));
                }
            }
            tiles = all;
        }
        return tiles;
    }
}
