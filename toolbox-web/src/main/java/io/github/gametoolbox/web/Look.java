package io.github.gametoolbox.web;

import java.util.Objects;

/**
 * How one cell looks, and what a screen reader calls it. It is immutable. Its text is shown as it is, never as HTML.
 *
 * <pre>{@code
 * Look.piece(0, "king").withText("K");
 * Look.block("box").withGround(0x2e8b6b, "goal");
 * }</pre>
 */
public final class Look {
    /** A cell with nothing on it. */
    public static final Look EMPTY = new Look(Figure.NONE, 0, "", "", "", "");

    /** A place in the grid that is no part of the board. It is not drawn, and cannot be clicked. */
    public static final Look GAP = new Look(Figure.GAP, 0, "", "", "", "");

    enum Figure {
        GAP,
        NONE,
        PIECE,
        BLOCK
    }

    final Figure figure;
    final int seat;
    final String name;
    final String text;

    /** As CSS writes it, or empty for the board's own. */
    final String groundColour;

    final String groundName;

    private Look(Figure figure, int seat, String name, String text, String groundColour, String groundName) {
        this.figure = figure;
        this.seat = seat;
        this.name = Objects.requireNonNull(name, "name");
        this.text = Objects.requireNonNull(text, "text");
        this.groundColour = groundColour;
        this.groundName = Objects.requireNonNull(groundName, "name");
    }

    /**
     * A round piece of a seat. The person's pieces are red and the computer's are yellow, whichever seat each has.
     *
     * @param seat 0 or 1; {@code side.ordinal()} in a game of two sides
     * @param name a noun such as "stone", which is read out as "your stone"
     * @return the look
     * @throws IllegalArgumentException if there is no such seat
     */
    public static Look piece(int seat, String name) {
        return new Look(Figure.PIECE, checkSeat(seat), name, "", "", "");
    }

    /**
     * A square piece that belongs to nobody.
     *
     * @param name a noun such as "box"
     * @return the look
     */
    public static Look block(String name) {
        return new Look(Figure.BLOCK, 0, name, "", "", "");
    }

    /**
     * Writes on the piece, or on the cell if it is empty.
     *
     * @param text a letter, a number or a symbol; longer text is drawn smaller
     * @return the changed look
     */
    public Look withText(String text) {
        return new Look(figure, seat, name, text, groundColour, groundName);
    }

    /**
     * Colours the cell. The board is dark blue in both light and dark mode.
     *
     * @param rgb such as {@code 0x2e8b6b}
     * @param name what the colour means, such as "goal", or "" if it is only for show
     * @return the changed look
     * @throws IllegalArgumentException if the colour is not from 0 to {@code 0xffffff}
     */
    public Look withGround(int rgb, String name) {
        if (rgb >>> 24 != 0) {
            throw new IllegalArgumentException(
                    "A colour goes from 0 to 0xffffff, but was 0x" + Integer.toHexString(rgb) + ".");
        }
        String colour = "#" + Integer.toHexString(1 << 24 | rgb).substring(1);
        return new Look(figure, seat, this.name, text, colour, name);
    }

    static int checkSeat(int seat) {
        if (seat != 0 && seat != 1) {
            throw new IllegalArgumentException("A seat is 0 or 1, but was " + seat + ".");
        }
        return seat;
    }
}
