package io.github.gametoolbox.connectfour;

/** A board that fits a {@link Bitboard}: 64 bits, with one to spare on top of each column. */
public record BoardSize(int width, int height) {
    public static final BoardSize STANDARD = new BoardSize(7, 6);

    /** Throws IllegalArgumentException, with a message for the user, if the board does not fit. */
    public BoardSize {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException(
                    "Each side must be at least 1, but the size is " + width + "x" + height + ".");
        }
        long bits = width * (height + 1L);
        if (bits > Long.SIZE) {
            throw new IllegalArgumentException("A board of " + width + "x" + height + " does not fit the bitboard:"
                    + " width x (height + 1) is " + bits + ", and may be 64 at most.");
        }
    }

    public int cells() {
        return width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
