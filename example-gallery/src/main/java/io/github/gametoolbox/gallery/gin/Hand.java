package io.github.gametoolbox.gallery.gin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Sorts some cards into melds and deadwood. A set of cards is a {@code long}, with a bit for each card of the pack. */
public final class Hand {
    /** Every run of three or more in one suit, and every three or four of one rank. */
    private static final long[] MELDS = LongStream.concat(runs(), sets()).toArray();

    private final long cards;

    /** The groups of these cards that cost nothing. They may overlap. */
    private final long[] free;

    private Hand(long cards, long[] candidates) {
        this.cards = cards;
        long[] fitting = new long[16];
        int count = 0;
        for (long group : candidates) {
            if ((group & ~cards) == 0) {
                fitting = count < fitting.length ? fitting : Arrays.copyOf(fitting, 2 * count);
                fitting[count++] = group;
            }
        }
        free = Arrays.copyOf(fitting, count);
    }

    /** {@return the hand of those cards} */
    public static Hand of(List<Card> cards) {
        long set = 0;
        for (Card card : cards) {
            set |= 1L << card.index();
        }
        return new Hand(set, MELDS);
    }

    private static LongStream runs() {
        return Card.PACK.stream()
                .flatMapToLong(lowest -> LongStream.rangeClosed(3, Card.RANKS + 1 - lowest.rank())
                        .map(length -> ((1L << length) - 1) << lowest.index()));
    }

    private static LongStream sets() {
        long aces = 1L | 1L << Card.RANKS | 1L << (2 * Card.RANKS) | 1L << (3 * Card.RANKS);
        LongStream threes =
                Card.PACK.stream().mapToLong(missing -> aces << (missing.rank() - 1) ^ 1L << missing.index());
        return LongStream.concat(LongStream.range(0, Card.RANKS).map(rank -> aces << rank), threes);
    }

    /** {@return this hand after a discard} */
    public Hand without(Card card) {
        return new Hand(cards & ~(1L << card.index()), free);
    }

    /** This hand once another has knocked: cards that extend one of the knocker's melds now cost nothing either. */
    Hand layingOffOn(Hand knocker) {
        LongStream layOffs = knocker.bestMelds().stream()
                .flatMapToLong(meld -> Arrays.stream(MELDS)
                        .filter(longer -> longer != meld && (longer & meld) == meld)
                        .map(longer -> longer & ~meld));
        return new Hand(cards, LongStream.concat(Arrays.stream(free), layOffs).toArray());
    }

    /** {@return the fewest points that can be left outside the melds} */
    public int deadwood() {
        return deadwood(cards, 0);
    }

    private int deadwood(long left, int firstGroup) {
        int least = 0;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            least += Card.PACK.get(Long.numberOfTrailingZeros(rest)).points();
        }
        for (int i = firstGroup; i < free.length; i++) {
            least = (free[i] & ~left) == 0 ? Math.min(least, deadwood(left & ~free[i], i + 1)) : least;
        }
        return least;
    }

    /** {@return the melds that leave the least deadwood} */
    public List<List<Card>> melds() {
        return bestMelds().stream()
                .map(meld -> Card.PACK.stream()
                        .filter(card -> (meld >>> card.index() & 1) != 0)
                        .toList())
                .toList();
    }

    private List<Long> bestMelds() {
        List<Long> melds = new ArrayList<>();
        int least = deadwood();
        long left = cards;
        for (int i = 0; i < free.length; i++) {
            if ((free[i] & ~left) == 0 && deadwood(left & ~free[i], i + 1) == least) {
                melds.add(free[i]);
                left &= ~free[i];
            }
        }
        return melds;
    }
}
