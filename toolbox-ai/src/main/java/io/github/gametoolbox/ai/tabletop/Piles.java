package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cards in hands and piles, which remember who has seen which. They never change: each step gives new piles. A state that keeps
 * all its secrets here gets its {@link TabletopState#guess guess} in one line.
 *
 * <pre>{@code
 * Piles<Card> cards = Piles.shuffled(PACK, 2, dice).draw(7, Pile.STOCK, Pile.hand(0)).draw(7, Pile.STOCK, Pile.hand(1));
 *
 * public Rummy guess(int seat, Dice dice) { return new Rummy(cards.guess(seat, dice), turn); }
 * }</pre>
 *
 * <p>Everybody knows how many cards each pile has, and how many of them each seat has seen. A method that is given a seat which
 * the game lacks, or its hand, throws {@link IllegalArgumentException} if it needs to know what that seat sees.
 *
 * @param <C> the type of a card, which may as well be a tile or a role; cards compare by {@code equals}
 */
public final class Piles<C> {
    private final Pack<C> pack;

    /** See {@link Slots}. */
    private final int[] slots;

    /** For each card, the piles in which it may lie while some seat has not seen it. Everybody knows these. */
    private final long[] possiblePiles;

    private Piles(Pack<C> pack, int[] slots, long[] possiblePiles) {
        this.pack = pack;
        this.slots = slots;
        this.possiblePiles = possiblePiles;
    }

    /**
     * Puts all cards in {@link Pile#STOCK}, unseen. They are drawn in the order of {@code dice.shuffled(pack)}.
     *
     * @param pack up to 512 cards, of which some may be equal
     * @param seats from 1 to 16
     * @param dice shuffles them
     * @param <C> the type of a card
     * @return the piles
     * @throws IllegalArgumentException if there are too many cards, or the seats are out of range
     */
    public static <C> Piles<C> shuffled(List<C> pack, int seats, Dice dice) {
        Pack<C> cards = new Pack<>(pack, seats);
        List<C> order = dice.shuffled(pack);
        int[] slots = new int[order.size()];
        Arrays.setAll(slots, i -> Slots.of(Pile.STOCK.id, cards.indexOf(order.get(slots.length - 1 - i)), 0));
        long[] possiblePiles = new long[slots.length];
        Arrays.fill(possiblePiles, 1L << Pile.STOCK.id);
        return new Piles<>(cards, slots, possiblePiles);
    }

    /** {@return the number of seats} */
    public int seats() {
        return pack.seats();
    }

    /**
     * Lists a pile, seen or not.
     *
     * @param pile any pile
     * @return an unmodifiable list: a hand in the order of the pack, and any other pile from the bottom to the top
     */
    public List<C> in(Pile pile) {
        int start = Slots.start(slots, pile.id);
        return new Cards(start, Slots.start(slots, pile.id + 1) - start);
    }

    /**
     * Takes cards off the top of a pile, one by one. Whoever knew a card still does, so one that is taken face up stays known.
     *
     * @param count how many
     * @param from a pile that is no hand
     * @param to where they go, on top
     * @return the piles after that
     * @throws IllegalArgumentException if {@code from} is a hand, or has too few cards
     */
    public Piles<C> draw(int count, Pile from, Pile to) {
        if (from.isHand() || count < 0 || count > in(from).size()) {
            throw new IllegalArgumentException("Cannot draw " + count + " from " + from + ", which has "
                    + (from.isHand() ? "no top card. Name a card with move" : in(from).size()) + ".");
        }
        int[] next = slots.clone();
        int seenEach = pack.everybody;
        for (int drawn = 0; drawn < count; drawn++) {
            int top = Slots.start(next, from.id + 1) - 1;
            next[top] |= pack.watchers(to);
            seenEach &= next[top];
            Slots.lay(next, top, to.id);
        }
        return after(next, possiblePiles, seenEach == pack.everybody, from, to);
    }

    /**
     * Moves a card that a seat or chance has picked. It is seen by those who see either pile. The others cannot tell which card
     * went, so they lose track of those that they knew in {@code from}. If that is face down, everybody loses track of its order.
     * What all seats knew is kept, as the piles that a card may be in.
     *
     * @param card the card
     * @param from where it lies
     * @param to where it goes, on top
     * @return the piles after that
     * @throws IllegalArgumentException if the card is not there
     */
    public Piles<C> move(C card, Pile from, Pile to) {
        int[] next = slots.clone();
        int start = Slots.start(next, from.id);
        int end = Slots.start(next, from.id + 1);
        int moved = pick(next, start, end, pack.indexOf(card));
        if (moved < 0) {
            throw new IllegalArgumentException(card + " is not in " + from + ", which has " + in(from) + ".");
        }
        int witnesses = pack.watchers(from) | pack.watchers(to) | (end - start == 1 ? Slots.seers(next[moved]) : 0);
        long[] possible = possiblePiles;
        for (int i = start; i < end; i++) {
            int seers = i == moved ? witnesses : from.isFaceDown() ? 0 : Slots.seers(next[i]) & witnesses;
            if (seers != pack.everybody && Slots.seers(next[i]) == pack.everybody) {
                possible = hiding(possible, next, next[i]);
            }
            next[i] = Slots.withSeers(next[i], seers);
        }
        Slots.lay(next, moved, to.id);
        return after(next, possible, witnesses == pack.everybody, from, to);
    }

    /** The index of the card's topmost copy, or -1. Whoever knew any of the copies must take it for the one that goes. */
    private static int pick(int[] slots, int start, int end, int card) {
        int picked = -1;
        for (int i = start; i < end; i++) {
            if (Slots.card(slots[i]) == card) {
                if (picked >= 0) {
                    int both = slots[picked] & slots[i];
                    slots[i] |= slots[picked];
                    slots[picked] = both;
                }
                picked = i;
            }
        }
        return picked;
    }

    /** The possible piles once a slot that everybody knew is no longer known. */
    private long[] hiding(long[] possible, int[] all, int slot) {
        int card = Slots.card(slot);
        boolean hasHiddenCopy =
                Arrays.stream(all).anyMatch(other -> Slots.card(other) == card && Slots.seers(other) != pack.everybody);
        long[] next = possible.clone();
        next[card] = (hasHiddenCopy ? next[card] : 0) | 1L << Slots.pile(slot);
        return next;
    }

    /** After a step that not everybody saw, whatever may have been in one pile may be in the other. */
    private Piles<C> after(int[] next, long[] possible, boolean isOpen, Pile from, Pile to) {
        Slots.sortHands(next);
        long[] wider = isOpen ? possible : possible.clone();
        for (int card = 0; !isOpen && card < wider.length; card++) {
            wider[card] |= (wider[card] >>> from.id & 1) << to.id;
        }
        return new Piles<>(pack, next, wider);
    }

    /**
     * Lets a seat look at a pile or a hand.
     *
     * @param pile whose cards are shown
     * @param seat who sees them
     * @return the piles after that
     */
    public Piles<C> show(Pile pile, int seat) {
        int[] next = slots.clone();
        int seer = pack.bitOf(seat);
        Arrays.setAll(next, i -> Slots.pile(slots[i]) == pile.id ? slots[i] | seer : slots[i]);
        Slots.sortHands(next);
        return new Piles<>(pack, next, possiblePiles);
    }

    /**
     * Lets everybody know that a pile has none of some cards, as when a player does not follow suit. That holds until a card comes
     * to it unseen.
     *
     * @param pile a hand, as a rule
     * @param cards says which cards it lacks
     * @return the piles after that
     * @throws IllegalArgumentException if it has such a card
     */
    public Piles<C> lacking(Pile pile, Predicate<? super C> cards) {
        for (C card : in(pile)) {
            if (cards.test(card)) {
                throw new IllegalArgumentException("It is not true that " + pile + " lacks " + card + ".");
            }
        }
        long[] possible = possiblePiles.clone();
        for (int card = 0; card < possible.length; card++) {
            possible[card] &= cards.test(pack.cards.get(card)) ? ~(1L << pile.id) : -1;
        }
        return new Piles<>(pack, slots, possible);
    }

    /**
     * Deals anew all the cards that a seat has not seen.
     *
     * @param seat who is looking
     * @param dice what to deal with
     * @return piles that the seat cannot tell from these
     */
    public Piles<C> guess(int seat, Dice dice) {
        return new Piles<>(pack, Redeal.of(slots, possiblePiles, pack.bitOf(seat), dice), possiblePiles);
    }

    /**
     * Says where a seat knows each card to be. That is what a learner needs as its features.
     *
     * @param seat who is looking
     * @param number gives a number above 0 for each pile that matters
     * @return for each card of the pack, the number of its pile, or 0 if the seat does not know it. Of equal cards, the first has
     *     the highest number.
     */
    public int[] seenBy(int seat, ToIntFunction<Pile> number) {
        int seer = pack.bitOf(seat);
        int[] numbers = new int[slots.length];
        for (int slot : slots) {
            int place = (slot & seer) == 0 ? 0 : number.applyAsInt(Pile.withId(Slots.pile(slot)));
            for (int copy = Slots.card(slot); place > 0 && copy >= 0; copy = pack.nextCopy[copy]) {
                int lower = Math.min(place, numbers[copy]);
                numbers[copy] = Math.max(place, numbers[copy]);
                place = lower;
            }
        }
        return numbers;
    }

    /** Piles are equal if the same cards lie in the same places, and the seats know the same about them. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Piles<?> that
                && Arrays.equals(slots, that.slots)
                && Arrays.equals(possiblePiles, that.possiblePiles)
                && pack.everybody == that.pack.everybody
                && pack.cards.equals(that.pack.cards);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int slot : slots) {
            hash = (Integer.rotateLeft(hash, 13) ^ slot) * 0x9E3779B9;
        }
        return hash;
    }

    /** {@return every pile that has cards, with all of them} */
    @Override
    public String toString() {
        return Arrays.stream(slots)
                .map(Slots::pile)
                .distinct()
                .mapToObj(Pile::withId)
                .map(pile -> pile + ": " + in(pile))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private final class Cards extends AbstractList<C> implements RandomAccess {
        private final int start;
        private final int size;

        Cards(int start, int size) {
            this.start = start;
            this.size = size;
        }

        @Override
        public C get(int index) {
            if (index < 0 || index >= size) {
                throw new IndexOutOfBoundsException("There is no card " + index + " in a pile of " + size);
            }
            return pack.cards.get(Slots.card(slots[start + index]));
        }

        @Override
        public int size() {
            return size;
        }
    }
}
