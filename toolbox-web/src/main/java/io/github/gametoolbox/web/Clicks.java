package io.github.gametoolbox.web;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a person clicks to make one move: places in order, a button, or places and then a button. It is immutable. A piece can also be
 * dragged from one of the places to the next.
 *
 * <pre>{@code
 * Clicks.on(cell);
 * Clicks.on(from, to).thenButton("Queen");
 * Clicks.at("stock");
 * Clicks.button("Pass");
 * }</pre>
 *
 * <p>A move is made with its last click. So in one position no move's clicks may be the same as another's, or be the
 * beginning of another's. Where a chain may stop early, end the shorter move with a button such as "Done".
 */
public final class Clicks {

    /** Their {@linkplain Place#key keys}. */
    final List<?> places;

    /** Empty if there is none. */
    final String button;

    /** Empty if the names of the places will do. */
    final String words;

    private Clicks(List<?> places, String button, String words) {
        this.places = List.copyOf(places);
        this.button = button;
        this.words = words;
    }

    /**
     * Clicks on cells of the grid.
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
        return of(cells);
    }

    /**
     * Clicks on places that have names. A cell of the grid has one too, such as "c3".
     *
     * @param places one or more, in order
     * @return the clicks
     * @throws IllegalArgumentException if there is no place
     */
    public static Clicks at(String... places) {
        return of(List.of(places));
    }

    /**
     * A click on a {@linkplain Scene#withBorder border}.
     *
     * @param cell either of its two squares
     * @param side up, down, left or right
     * @return the click
     * @throws IllegalArgumentException if the side is diagonal
     */
    public static Clicks border(GridPosition cell, Direction side) {
        return of(List.of(Place.Border.of(cell, side)));
    }

    private static Clicks of(List<?> places) {
        if (places.isEmpty()) {
            throw new IllegalArgumentException("A move needs a place to click, or else Clicks.button.");
        }
        return new Clicks(places, "", "");
    }

    /**
     * A click on a button, which shows below the board while the move is legal.
     *
     * @param label its text
     * @return the click
     * @throws IllegalArgumentException if the label is blank
     */
    public static Clicks button(String label) {
        if (label.isBlank()) {
            throw new IllegalArgumentException("A button needs a label.");
        }
        return new Clicks(List.of(), label, "");
    }

    /**
     * An arrow key, which also has a button below the board. With Shift, the arrow keys still move over the board.
     *
     * @param direction up, down, left or right
     * @return the key press
     * @throws IllegalArgumentException if the direction is diagonal
     */
    public static Clicks arrow(Direction direction) {
        return button(
                switch (direction) {
                    case LEFT -> "←";
                    case UP -> "↑";
                    case RIGHT -> "→";
                    case DOWN -> "↓";
                    default -> throw new IllegalArgumentException("There is no arrow key for " + direction + ".");
                });
    }

    /**
     * Goes on with other clicks, as from one half of a wall to the other.
     *
     * @param next what is clicked after these
     * @return the longer clicks
     * @throws IllegalStateException if these clicks end with a button
     */
    public Clicks then(Clicks next) {
        if (!button.isEmpty()) {
            throw new IllegalStateException(
                    "A button must be the last click of a move, but more came after " + button + ".");
        }
        return new Clicks(
                Stream.<Object>concat(places.stream(), next.places.stream()).toList(), next.button, words);
    }

    /**
     * Ends these clicks with a button, which shows once the places are clicked.
     *
     * @param label its text
     * @return the longer clicks
     * @throws IllegalArgumentException if the label is blank
     * @throws IllegalStateException if these clicks end with a button already
     */
    public Clicks thenButton(String label) {
        return then(button(label));
    }

    /**
     * Names the move in hints and for a screen reader. The default is the names of its places, as in "a3 to b4".
     *
     * @param name such as "13/7 8/7"
     * @return the same clicks with that name
     */
    public Clicks called(String name) {
        return new Clicks(places, button, Objects.requireNonNull(name, "name"));
    }

    /** {@return what is clicked, as in "stock to hand"} */
    @Override
    public String toString() {
        return Stream.concat(places.stream().map(String::valueOf), Stream.of(button))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" to "));
    }
}
