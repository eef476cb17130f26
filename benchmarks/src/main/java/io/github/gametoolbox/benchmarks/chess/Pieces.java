package io.github.gametoolbox.benchmarks.chess;

/** The kinds of piece, as indexes into tables. */
final class Pieces {
    static final int NONE = 0;
    static final int PAWN = 1;
    static final int KNIGHT = 2;
    static final int BISHOP = 3;
    static final int ROOK = 4;
    static final int QUEEN = 5;
    static final int KING = 6;

    /** Black's letters, by kind. White's are the capitals. */
    static final String LETTERS = ".pnbrqk";

    private Pieces() {}
}
