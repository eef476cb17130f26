package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.ai.Side;

/** What a square holds. White opens, and moves up the board. */
enum Pawn {
    NONE,
    WHITE,
    BLACK;

    static Pawn of(Side side) {
        return side == Side.FIRST ? WHITE : BLACK;
    }

    /** 0 for an empty square, 1 for the seat's own pawn, and 2 for the other's. */
    int seenBy(int seat) {
        return this == NONE ? 0 : (this == WHITE) == (seat == 0) ? 1 : 2;
    }
}
