package io.github.gametoolbox.benchmarks.chess;

/**
 * A move from one square to another. Castling is the king's move of two squares.
 *
 * @param promotion what a pawn becomes, from 2 for a knight to 5 for a queen; 0 for any other move
 */
public record Move(int from, int to, int promotion) {
    /** A number from 1 to 32,767 that no other move has. */
    int code() {
        return promotion << 12 | from << 6 | to;
    }

    /** Such as "e2e4" or "a7a8q". */
    @Override
    public String toString() {
        return Squares.name(from)
                + Squares.name(to)
                + (promotion == Pieces.NONE ? "" : Pieces.LETTERS.charAt(promotion));
    }
}
