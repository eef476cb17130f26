package io.github.gametoolbox.gallery.liars;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.liars.Move.Bid;
import io.github.gametoolbox.gallery.liars.Move.Roll;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Liar's dice, with one die under each of two cups. The seats take turns to bid on what both dice show, each bid higher than
 * the last, until one calls the other a liar. The bidder wins if the bid is true, and otherwise the caller. Sixes are wild.
 *
 * <p>The state keeps every bid, though the rules need only the last. The earlier ones say something about the hidden die, and
 * an equilibrium is promised only if no seat forgets.
 *
 * @param made the bids so far: bit i stands for {@code BIDS.get(i)}. Bids only rise, so this gives their order too.
 * @param first the die of seat 0, or 0 before it is rolled
 * @param second the die of seat 1, or 0 before it is rolled
 * @param caller the seat that has called, or -1 while the cups are down
 */
record LiarsDice(int made, int first, int second, int caller) implements TabletopState<LiarsDice, Move> {
    private static final int NOBODY = -1;
    static final LiarsDice START = new LiarsDice(0, 0, 0, NOBODY);

    private static final int FACES = 6;
    private static final int WILD = 6;
    private static final List<Move> ROLLS =
            IntStream.rangeClosed(1, FACES).<Move>mapToObj(Roll::new).toList();

    /** From the lowest to the highest: 1x1 to 1x6, then 2x1 to 2x6. */
    private static final List<Bid> BIDS = IntStream.range(0, 2 * FACES)
            .mapToObj(rank -> new Bid(rank / FACES + 1, rank % FACES + 1))
            .toList();

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Move> turn() {
        if (second == 0) {
            return Turn.chance(ROLLS);
        }
        if (isCalled()) {
            int winner = showing(lastBid().face()) >= lastBid().count() ? 1 - caller : caller;
            return winner == 0 ? Turn.over(1, -1) : Turn.over(-1, 1);
        }
        List<Move> moves = new ArrayList<>(BIDS.subList(lowestOpenRank(), BIDS.size()));
        if (made != 0) {
            moves.add(Move.LIAR);
        }
        return Turn.of(seat(), moves);
    }

    @Override
    public LiarsDice play(Move move) {
        if (move instanceof Roll roll) {
            return withDie(first == 0 ? 0 : 1, roll.face());
        }
        if (move instanceof Bid bid) {
            return new LiarsDice(made | 1 << BIDS.indexOf(bid), first, second, NOBODY);
        }
        // Now only the last bid matters. Dropping the others halves the number of states.
        return new LiarsDice(Integer.highestOneBit(made), first, second, seat());
    }

    /** A seat sees all but the other's die, until the cups are lifted. */
    @Override
    public LiarsDice guess(int seat, Dice dice) {
        return isCalled() || die(1 - seat) == 0 ? this : withDie(1 - seat, 1 + dice.nextInt(FACES));
    }

    boolean isCalled() {
        return caller != NOBODY;
    }

    private int seat() {
        return Integer.bitCount(made) % 2;
    }

    int die(int seat) {
        return seat == 0 ? first : second;
    }

    /** How many dice count as a face. */
    int showing(int face) {
        return (first == face || first == WILD ? 1 : 0) + (second == face || second == WILD ? 1 : 0);
    }

    List<Bid> bids() {
        return BIDS.stream().filter(bid -> (made >> BIDS.indexOf(bid) & 1) == 1).toList();
    }

    Bid lastBid() {
        return BIDS.get(lowestOpenRank() - 1);
    }

    private int lowestOpenRank() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(made);
    }

    private LiarsDice withDie(int seat, int face) {
        return seat == 0 ? new LiarsDice(made, face, second, NOBODY) : new LiarsDice(made, first, face, NOBODY);
    }
}
