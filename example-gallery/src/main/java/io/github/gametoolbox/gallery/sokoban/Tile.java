package io.github.gametoolbox.gallery.sokoban;

/** What a cell holds, apart from the worker. */
enum Tile {
    WALL,
    FLOOR,
    GOAL,
    BOX,
    BOX_ON_GOAL;

    boolean isFree() {
        return this == FLOOR || this == GOAL;
    }

    boolean hasBox() {
        return this == BOX || this == BOX_ON_GOAL;
    }

    boolean isGoal() {
        return this == GOAL || this == BOX_ON_GOAL;
    }

    Tile withBox() {
        return isGoal() ? BOX_ON_GOAL : BOX;
    }

    Tile withoutBox() {
        return isGoal() ? GOAL : FLOOR;
    }
}
