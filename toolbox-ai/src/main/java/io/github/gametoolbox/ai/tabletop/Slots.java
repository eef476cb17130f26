package io.github.gametoolbox.ai.tabletop;

import java.util.Arrays;

/**
 * How {@link Piles} holds its cards: an {@code int} for each, which is called a slot.
 *
 * <pre>
 *  bit 30 .. 25   24 .. 16   15 .. 0
 *      pile       card       the seats that have seen it there
 * </pre>
 *
 * A card is its index in the pack, or that of the first equal one. The slots lie pile by pile, each from the bottom up. The hands
 * come first, and are sorted.
 */
final class Slots {
    static final int MOST_CARDS = 512;
    private static final int CARD_SHIFT = 16;
    private static final int PILE_SHIFT = 25;

    private Slots() {}

    static int of(int pile, int card, int seers) {
        return pile << PILE_SHIFT | card << CARD_SHIFT | seers;
    }

    static int pile(int slot) {
        return slot >>> PILE_SHIFT;
    }

    static int card(int slot) {
        return slot >>> CARD_SHIFT & (MOST_CARDS - 1);
    }

    static int seers(int slot) {
        return slot & 0xFFFF;
    }

    static int withCard(int slot, int card) {
        return of(pile(slot), card, seers(slot));
    }

    static int withSeers(int slot, int seers) {
        return of(pile(slot), card(slot), seers);
    }

    /** The index of a pile's bottom card, or of where that would be. */
    static int start(int[] slots, int pile) {
        int low = 0;
        int high = slots.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (pile(slots[middle]) < pile) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Takes out the slot at an index, and lays its card on top of a pile. */
    static void lay(int[] slots, int index, int pile) {
        int slot = of(pile, card(slots[index]), seers(slots[index]));
        int end = start(slots, pile + 1);
        if (index < end) {
            System.arraycopy(slots, index + 1, slots, index, end - index - 1);
            slots[end - 1] = slot;
        } else {
            System.arraycopy(slots, end, slots, end + 1, index - end);
            slots[end] = slot;
        }
    }

    static void sortHands(int[] slots) {
        Arrays.sort(slots, 0, start(slots, Pile.HANDS));
    }
}
