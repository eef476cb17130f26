package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.ai.Side;

/** What a cell of the board holds. */
enum Stone {
    FREE,
    X,
    O;

    static Stone of(Side side) {
        return side == Side.FIRST ? X : O;
    }
}
