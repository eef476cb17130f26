package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;

/**
 * Deals anew the {@link Slots} that a seat has not seen. Each card goes to any free slot that it may lie in, and those with the
 * fewest piles to go to are dealt first. If no slot is left for a card, it pushes out another, which is then dealt again.
 *
 * <p>Where nothing is ruled out, this is a fair shuffle. Otherwise every deal that fits can come up, but not always equally often.
 */
final class Redeal {
    private final int[] slots;
    private final long[] possiblePiles;
    private final Dice dice;

    /** The indexes of the unseen slots. The first {@link #dealt} of them have their cards. */
    private final int[] unseen;

    private int dealt;

    private Redeal(int[] slots, long[] possiblePiles, int count, Dice dice) {
        this.slots = slots;
        this.possiblePiles = possiblePiles;
        this.dice = dice;
        unseen = new int[count];
    }

    /** Takes the bit of the seat. Gives the same array if it has seen every card. */
    static int[] of(int[] slots, long[] possiblePiles, int seer, Dice dice) {
        int count = 0;
        for (int slot : slots) {
            count += (slot & seer) == 0 ? 1 : 0;
        }
        if (count == 0) {
            return slots;
        }
        Redeal redeal = new Redeal(slots.clone(), possiblePiles, count, dice);
        int[] copies = new int[slots.length];
        redeal.dealAll(copies, redeal.takeOut(seer, copies));
        Slots.sortHands(redeal.slots);
        return redeal.slots;
    }

    /** Counts the unseen copies of each card, and gives the piles that they lay in. Nothing then shows where each was. */
    private long takeOut(int seer, int[] copies) {
        long piles = 0;
        for (int i = 0; i < slots.length; i++) {
            if ((slots[i] & seer) == 0) {
                copies[Slots.card(slots[i])]++;
                piles |= 1L << Slots.pile(slots[i]);
                slots[i] = Slots.withCard(slots[i], 0);
            }
        }
        Slots.sortHands(slots);
        for (int i = 0, count = 0; count < unseen.length; i++) {
            unseen[count] = i;
            count += (slots[i] & seer) == 0 ? 1 : 0;
        }
        return piles;
    }

    private void dealAll(int[] copies, long piles) {
        for (int choices = 1; dealt < unseen.length; choices++) {
            for (int card = 0; card < copies.length; card++) {
                for (; Long.bitCount(possiblePiles[card] & piles) == choices && copies[card] > 0; copies[card]--) {
                    deal(card);
                }
            }
        }
    }

    private void deal(int first) {
        int card = first;
        int free = anyThatFits(card, dealt, unseen.length);
        while (free < 0) {
            int taken = unseen[anyThatFits(card, 0, dealt)];
            int pushedOut = Slots.card(slots[taken]);
            slots[taken] = Slots.withCard(slots[taken], card);
            card = pushedOut;
            free = anyThatFits(card, dealt, unseen.length);
        }
        int index = unseen[free];
        slots[index] = Slots.withCard(slots[index], card);
        unseen[free] = unseen[dealt];
        unseen[dealt++] = index;
    }

    /** An index into {@link #unseen}, or -1. */
    private int anyThatFits(int card, int from, int to) {
        int tried = from + dice.nextInt(to - from);
        if (fits(card, tried)) {
            return tried;
        }
        int chosen = -1;
        for (int i = from, fitting = 0; i < to; i++) {
            chosen = fits(card, i) && dice.nextInt(++fitting) == 0 ? i : chosen;
        }
        return chosen;
    }

    private boolean fits(int card, int index) {
        return (possiblePiles[card] >>> Slots.pile(slots[unseen[index]]) & 1) != 0;
    }
}
