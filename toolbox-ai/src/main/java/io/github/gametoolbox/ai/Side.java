package io.github.gametoolbox.ai;

/** One of the two players. */
public enum Side {
    /** The side that usually opens. */
    FIRST,
    /** The side that usually answers. */
    SECOND;

    /** {@return the opponent of this side} */
    public Side other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
