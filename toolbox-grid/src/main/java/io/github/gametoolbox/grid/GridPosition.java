package io.github.gametoolbox.grid;

/**
 * A pair of coordinates. It belongs to no grid, so it may lie outside one.
 *
 * @param x the column, counted from 0 at the left
 * @param y the row, counted from 0 at the top
 */
public record GridPosition(int x, int y) {}
