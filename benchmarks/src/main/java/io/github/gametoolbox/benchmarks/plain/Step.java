package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.grid.GridPosition;

/** A move from one cell to another. */
public record Step(GridPosition from, GridPosition to) {
    /** The only move of a side that cannot move, in the games that go on then. */
    public static final Step PASS = new Step(new GridPosition(-1, -1), new GridPosition(-1, -1));
}
