package io.github.gametoolbox.gallery.twenty48;

/** The player slides the tiles, and chance adds one. */
public sealed interface Move {
    /** Slides all tiles as far as they go. */
    enum Slide implements Move {
        LEFT,
        RIGHT,
        UP,
        DOWN
    }

    /**
     * A new tile.
     *
     * @param cell from 0 to 15, row by row
     * @param rank 1 for a 2, and 2 for a 4
     */
    record Tile(int cell, int rank) implements Move {
        @Override
        public String toString() {
            return (1 << rank) + "@" + cell;
        }
    }
}
