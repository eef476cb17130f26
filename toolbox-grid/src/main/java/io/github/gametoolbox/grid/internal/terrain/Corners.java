package io.github.gametoolbox.grid.internal.terrain;

/** How many of the two cells beside a diagonal step may be closed. */
public enum Corners {
    BOTH,
    ONE,
    NEITHER;

    boolean allow(boolean oneIsOpen, boolean otherIsOpen) {
        return this == NEITHER ? oneIsOpen && otherIsOpen : this == BOTH || oneIsOpen || otherIsOpen;
    }
}
