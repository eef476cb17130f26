package io.github.gametoolbox.ai.tabletop;

import java.util.stream.IntStream;

/**
 * Names a place for cards in {@link Piles}, and says who sees what lies there. Equal piles are the same object, so {@code ==}
 * compares them.
 *
 * <pre>{@code
 * static final Pile DISCARDS = Pile.faceUp(0);
 * }</pre>
 */
public final class Pile {
    static final int HANDS = 16;
    private static final int OF_A_KIND = 24;
    private static final int FIRST_FACE_DOWN = HANDS + OF_A_KIND;

    /** There are 64, so that a {@code long} holds a set of them. */
    private static final Pile[] ALL =
            IntStream.range(0, FIRST_FACE_DOWN + OF_A_KIND).mapToObj(Pile::new).toArray(Pile[]::new);

    /** Where all cards begin. It is {@code faceDown(0)}. */
    public static final Pile STOCK = faceDown(0);

    final int id;

    private Pile(int id) {
        this.id = id;
    }

    /**
     * The cards that only one seat sees. They are kept in the order of the pack.
     *
     * @param seat from 0 to 15
     * @return that seat's hand
     */
    public static Pile hand(int seat) {
        return numbered(0, seat, HANDS, "A hand");
    }

    /**
     * A pile whose cards everybody sees.
     *
     * @param number any from 0 to 23, to tell it from the others
     * @return the pile
     */
    public static Pile faceUp(int number) {
        return numbered(HANDS, number, OF_A_KIND, "A face-up pile");
    }

    /**
     * A pile that nobody looks into. Whoever saw a card go there still knows where it lies.
     *
     * @param number any from 0 to 23, to tell it from the others
     * @return the pile
     */
    public static Pile faceDown(int number) {
        return numbered(FIRST_FACE_DOWN, number, OF_A_KIND, "A face-down pile");
    }

    private static Pile numbered(int first, int number, int count, String kind) {
        if (number < 0 || number >= count) {
            throw new IllegalArgumentException(kind + " has a number from 0 to " + (count - 1) + ", but got " + number);
        }
        return ALL[first + number];
    }

    static Pile withId(int id) {
        return ALL[id];
    }

    boolean isHand() {
        return id < HANDS;
    }

    boolean isFaceDown() {
        return id >= FIRST_FACE_DOWN;
    }

    /** {@return words such as "hand 1" or "face-up pile 0"} */
    @Override
    public String toString() {
        if (isFaceDown()) {
            return id == FIRST_FACE_DOWN ? "the stock" : "face-down pile " + (id - FIRST_FACE_DOWN);
        }
        return isHand() ? "hand " + id : "face-up pile " + (id - HANDS);
    }
}
