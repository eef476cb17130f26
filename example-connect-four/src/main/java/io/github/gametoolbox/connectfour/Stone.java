package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Side;

/** What a cell holds. In the rules, X is the side that opens. */
public enum Stone {
    X,
    O,
    NONE;

    public static Stone of(Side side) {
        return side == Side.FIRST ? X : O;
    }
}
