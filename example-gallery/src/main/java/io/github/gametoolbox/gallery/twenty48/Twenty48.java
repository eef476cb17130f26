package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import io.github.gametoolbox.gallery.twenty48.Move.Tile;
import java.util.ArrayList;
import java.util.List;

/**
 * 2048, by Gabriele Cirulli. Slide the tiles so that equal ones merge. After each slide a new tile appears: a 2, or one
 * time in ten a 4. Making the tile 2048 pays 1, and being stuck pays 0.
 *
 * @param board the tiles
 * @param tilesDue how many new tiles appear before the next slide
 */
public record Twenty48(Board board, int tilesDue) implements TabletopState<Twenty48, Move> {
    public static final Twenty48 START = new Twenty48(Board.EMPTY, 2);

    public static final int RANK_OF_2048 = 11;

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Move> turn() {
        if (board.highestRank() >= RANK_OF_2048) {
            return Turn.over(1);
        }
        if (tilesDue > 0) {
            return Turn.ongoing(this::newTile);
        }
        List<Move> slides = slides();
        return slides.isEmpty() ? Turn.over(0) : Turn.of(0, slides);
    }

    private Turn<Move> newTile() {
        List<Move> tiles = new ArrayList<>();
        for (int cell = 0; cell < Board.CELLS; cell++) {
            if (board.rank(cell) == 0) {
                tiles.add(new Tile(cell, 1));
                tiles.add(new Tile(cell, 2));
            }
        }
        return Turn.chance(tiles, tile -> ((Tile) tile).rank() == 1 ? 9 : 1);
    }

    private List<Move> slides() {
        List<Move> slides = new ArrayList<>();
        for (Slide slide : Slide.values()) {
            if (board.canSlide(slide)) {
                slides.add(slide);
            }
        }
        return slides;
    }

    @Override
    public Twenty48 play(Move move) {
        return move instanceof Tile tile
                ? new Twenty48(board.with(tile.cell(), tile.rank()), tilesDue - 1)
                : new Twenty48(board.slide((Slide) move), 1);
    }

    @Override
    public String toString() {
        return board.toString();
    }
}
