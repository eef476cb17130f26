package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.GridPosition;
import java.util.List;

/**
 * What a person clicks to make one move: cells in order, a button, or cells and then a button. It is immutable.
 *
 * <pre>{@code
 * Clicks.on(cell);
 * Clicks.on(from, to).thenButton("Queen");
 * Clicks.button("Pass");
 * }</pre>
 *
 * <p>A move is made with its last click. So in one position no move's clicks may be the same as another's, or be the
 * beginning of another's. Where a chain may stop early, end the shorter move with a button such as "Done".
 */
public final class Clicks {
    final List<GridPosition> cells;

    /** Empty if there is none. */
    final String button;

    private Clicks(List<GridPosition> cells, String button) {
        this.cells = List.copyOf(cells);
        this.button = button;
    }

    /**
     * Clicks on cells.
     *
     * @param cells one or more, in order
     * @return the clicks
     * @throws IllegalArgumentException if there is no cell
     */
    public static Clicks on(GridPosition... cells) {
        return on(List.of(cells));
    }

    /**
     * Clicks on a chain of cells.
     *
     * @param cells one or more, in order
     * @return the clicks
     * @throws IllegalArgumentException if there is no cell
     */
    public static Clicks on(List<GridPosition> cells) {
        if (cells.isEmpty()) {
            throw new IllegalArgumentException("A move needs a cell to click, or else Clicks.button.");
        }
        return new Clicks(cells, "");
    }

    /**
     * A click on a button, which shows below the board while the move is legal.
     *
     * @param label its text
     * @return the click
     * @throws IllegalArgumentException if the label is blank
     */
    public static Clicks button(String label) {
        return new Clicks(List.of(), "").thenButton(label);
    }

    /**
     * Ends these clicks with a button, which shows once the cells are clicked.
     *
     * @param label its text
     * @return the longer clicks
     * @throws IllegalArgumentException if the label is blank
     * @throws IllegalStateException if these clicks end with a button already
     */
    public Clicks thenButton(String label) {
        if (label.isBlank()) {
            throw new IllegalArgumentException("A button needs a label.");
        }
        if (!button.isEmpty()) {
            throw new IllegalStateException("A move has one button at most, but got " + button + " and " + label + ".");
        }
        return new Clicks(cells, label);
    }
}
