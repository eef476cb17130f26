package io.github.gametoolbox.web;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * What a place holds, and what a screen reader calls it. It is immutable. Its text is shown as it is, never as HTML.
 *
 * <pre>{@code
 * Look.piece(0, "knight").withPicture("chess/white-knight.svg");
 * Look.block("box").withGround(0x2e8b6b, "goal");
 * Look.CARD_BACK.times(31);
 * }</pre>
 */
public final class Look {

    /** A place with nothing on it. */
    public static final Look EMPTY = new Look(Figure.FREE, Seats.NOBODY, "");

    /** A cell of the grid that is no part of the board, or a space in a row. It is not drawn, and cannot be clicked. */
    public static final Look GAP = new Look(Figure.GAP, Seats.NOBODY, "");

    /** A playing card that lies face down. */
    public static final Look CARD_BACK = new Look(Figure.BACK, Seats.NOBODY, "card face down");

    private static final List<String> RANKS = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");
    private static final List<String> SUITS = List.of("clubs", "diamonds", "hearts", "spades");

    /** What things.js draws. */
    enum Figure {
        GAP,
        FREE,
        DISC,
        BLOCK,
        CARD,
        BACK,
        DIE,
        NAME_TAG,
        SHEET_ROW
    }

    final Figure figure;
    final int seat;

    // Only a new copy has these changed.
    String name;
    String text = "";
    String picture = "";
    int count = 1;
    boolean isPicked;

    /** A card's rank and suit, a die's pips, or the texts in a row of a sheet. */
    List<String> face = List.of();

    /** As CSS writes it, or empty for the board's own. */
    String groundColour = "";

    String groundName = "";

    private Look(Figure figure, int seat, String name) {
        this.figure = figure;
        this.seat = seat;
        this.name = Objects.requireNonNull(name, "name");
    }

    /**
     * A round piece of a seat. It has the colour that {@link WebGame#withSeat} gives the seat. Without that, the person's pieces are red
     * and the computer's are yellow, whichever seat each has.
     *
     * @param seat from 0; {@code side.ordinal()} in a game of two sides
     * @param name a noun such as "stone", which is read out as "your stone"
     * @return the look
     * @throws IllegalArgumentException if the seat is not from 0 to 5
     */
    public static Look piece(int seat, String name) {
        return new Look(Figure.DISC, Seats.checked(seat), name);
    }

    /**
     * A square piece that belongs to nobody.
     *
     * @param name a noun such as "box"
     * @return the look
     */
    public static Look block(String name) {
        return new Look(Figure.BLOCK, Seats.NOBODY, name);
    }

    /**
     * A playing card that lies face up. It is 0.7 times as wide as it is high.
     *
     * @param code the rank, A, 2 to 10, J, Q or K, and then the suit, C, D, H or S, as in "QS"
     * @return the look
     * @throws IllegalArgumentException if there is no such card
     */
    public static Look card(String code) {
        String rank = code.substring(0, Math.max(0, code.length() - 1));
        int suit = RANKS.contains(rank) ? "CDHS".indexOf(code.substring(rank.length())) : -1;
        if (suit < 0) {
            throw new IllegalArgumentException(
                    "A card is one of " + RANKS + " and then C, D, H or S, as in \"QS\", but was \"" + code + "\".");
        }
        String spoken = switch (rank) {
            case "A" -> "ace";
            case "J" -> "jack";
            case "Q" -> "queen";
            case "K" -> "king";
            default -> rank;
        };
        return new Look(Figure.CARD, Seats.NOBODY, spoken + " of " + SUITS.get(suit))
                .with(card -> card.face = List.of(rank, code.substring(rank.length())));
    }

    /**
     * A die.
     *
     * @param pips what it shows. From 1 to 6 they are drawn as pips, and any other number in digits.
     * @return the look
     */
    public static Look die(int pips) {
        return new Look(Figure.DIE, Seats.NOBODY, "shows " + pips)
                .with(die -> die.face = List.of(String.valueOf(pips)));
    }

    /**
     * A label with the name of whoever has a seat, such as "You". It fills its place, and {@link #withText} writes beside the name.
     *
     * @param seat from 0
     * @return the look
     * @throws IllegalArgumentException if the seat is not from 0 to 5
     */
    public static Look nameTag(int seat) {
        return new Look(Figure.NAME_TAG, Seats.checked(seat), "seat");
    }

    static Look sheetRow(List<String> texts) {
        String filled = String.join(" ", texts.subList(1, texts.size())).trim();
        return new Look(Figure.SHEET_ROW, Seats.NOBODY, filled).with(row -> row.face = List.copyOf(texts));
    }

    /**
     * Writes on the piece, or on the place if it is empty.
     *
     * @param text a letter, a number or a symbol; longer text is drawn smaller
     * @return the changed look
     */
    public Look withText(String text) {
        return with(copy -> copy.text = Objects.requireNonNull(text, "text"));
    }

    /**
     * Draws a picture in place of the piece or the card. It is shown as an image, so it can never run a script.
     *
     * @param resource the whole name of an SVG or PNG file on the class path, of at most 1 MB
     * @return the changed look
     */
    public Look withPicture(String resource) {
        return with(copy -> copy.picture = Objects.requireNonNull(resource, "resource"));
    }

    /**
     * Makes a stack of these. In a long place they lie side by side, from the end that is nearer to the rim of the scene. Where they
     * hide each other, the top one shows their number.
     *
     * @param count how many; with 0 the place is empty
     * @return the changed look
     * @throws IllegalArgumentException if the count is negative
     */
    public Look times(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A stack cannot have " + count + " things.");
        }
        return count > 0
                ? with(copy -> copy.count = count)
                : EMPTY.with(empty -> {
                    empty.groundColour = groundColour;
                    empty.groundName = groundName;
                });
    }

    /**
     * Shows whether a person has picked this, as dice are picked to be kept. See {@link Scene#withStep}.
     *
     * @param isPicked whether it stands out
     * @return the changed look
     */
    public Look picked(boolean isPicked) {
        return with(copy -> copy.isPicked = isPicked);
    }

    /**
     * Colours the place. Unless the scene has a background, the board is dark blue in both light and dark mode.
     *
     * @param rgb such as {@code 0x2e8b6b}
     * @param name what the colour means, such as "goal", or "" if it is only for show
     * @return the changed look
     * @throws IllegalArgumentException if the colour is not from 0 to {@code 0xffffff}
     */
    public Look withGround(int rgb, String name) {
        return with(copy -> {
            copy.groundColour = colour(rgb);
            copy.groundName = Objects.requireNonNull(name, "name");
        });
    }

    static String colour(int rgb) {
        if (rgb >>> 24 != 0) {
            throw new IllegalArgumentException(
                    "A colour goes from 0 to 0xffffff, but was 0x" + Integer.toHexString(rgb) + ".");
        }
        return "#" + Integer.toHexString(1 << 24 | rgb).substring(1);
    }

    /** What {@link Clicks} call it in a row. */
    String key() {
        return figure == Figure.CARD ? String.join("", face) : name;
    }

    /** In a row, the place has the name of the thing, and the row's name says where that is. */
    Look inRow(String row) {
        return with(copy -> {
            copy.name = "";
            copy.groundName = row;
        });
    }

    /** Its width divided by its height, or 0 if it fills any place. */
    double shape() {
        return switch (figure) {
            case CARD, BACK -> 0.7;
            case DISC, BLOCK, DIE -> 1;
            case GAP, FREE, NAME_TAG, SHEET_ROW -> 0;
        };
    }

    /** {@return what a screen reader calls it, such as "queen of spades"} */
    @Override
    public String toString() {
        return name;
    }

    private Look with(Consumer<Look> change) {
        Look copy = new Look(figure, seat, name);
        copy.text = text;
        copy.picture = picture;
        copy.count = count;
        copy.isPicked = isPicked;
        copy.face = face;
        copy.groundColour = groundColour;
        copy.groundName = groundName;
        change.accept(copy);
        return copy;
    }
}
