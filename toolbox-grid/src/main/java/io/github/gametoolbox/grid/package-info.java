/**
 * A rectangular grid that knows its cells, neighbours and lines. Start with {@link Grid2D}.
 *
 * <p>x grows to the right and y downwards, from (0, 0) at the top left. A grid is changed in place with {@code set},
 * or used as a value with {@code with}:
 *
 * <pre>{@code
 * Grid2D<Character> empty = new Grid2D<>(3, 3, '.');
 * Grid2D<Character> board = empty.with(0, 2, 'X').with(1, 1, 'X').with(2, 0, 'X');
 *
 * board.lines(3).size();                               // 8
 * board.neighbours(0, 0).size();                       // 2
 * board.findLine(3, c -> c == 'X').map(GridLine::end); // the position (2, 0)
 * empty.count(c -> c == 'X');                          // still 0
 * }</pre>
 *
 * <p>{@link GridText} reads and prints grids as pictures. {@link Symmetry} rotates and flips them, and {@link Grids}
 * cuts them and moves pieces. {@link Terrain} finds areas, paths and fields of view. {@link HexLayout} reads a grid as
 * hexes, and {@link Notation} names its cells.
 *
 * <p>A cell may hold null. Any other null argument throws {@link NullPointerException}.
 */
@NullMarked
package io.github.gametoolbox.grid;

import org.jspecify.annotations.NullMarked;
