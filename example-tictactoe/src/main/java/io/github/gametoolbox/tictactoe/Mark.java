package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.Side;

/** What a cell holds. In the rules, X is the side that opens. */
public enum Mark {
    X,
    O,
    FREE;

    public static Mark of(Side side) {
        return side == Side.FIRST ? X : O;
    }
}
