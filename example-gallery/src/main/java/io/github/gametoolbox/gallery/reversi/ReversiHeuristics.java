package io.github.gametoolbox.gallery.reversi;

import static io.github.gametoolbox.gallery.reversi.Discs.CORNERS;
import static java.lang.Long.bitCount;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Score;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** What a Reversi player knows: take corners, keep your choices open, and leave the opponent few. */
public final class ReversiHeuristics implements Heuristics<Reversi, Integer> {
    private static final long QUARTER = 0x0F0F0F0FL;

    /** With no more empty cells than this, counting replies or stable discs costs more than it saves. */
    private static final int FEW_CELLS = 4;

    /** From this many empty cells on, it also pays to count our own next moves. */
    private static final int MANY_CELLS = 9;

    /** The score of a side that ends with so many discs. */
    private static final Score[] WITH_DISCS = IntStream.rangeClosed(0, 64)
            .mapToObj(discs -> Score.points(2 * discs - 64))
            .toArray(Score[]::new);

    /** A guess at the final margin, in discs. */
    @Override
    public int evaluate(Reversi state) {
        long theirMoves = Discs.playable(state.other(), state.own());
        return (worth(state.own(), state.playable(), state.empty()) - worth(state.other(), theirMoves, state.empty()))
                / 2;
    }

    private static int worth(long discs, long moves, long empty) {
        return 16 * bitCount(discs & CORNERS)
                - 5 * bitCount(discs & Discs.around(empty & CORNERS))
                + 2 * bitCount(moves)
                - bitCount(discs & Discs.around(empty));
    }

    /** All the moves. Those that leave few replies come first: they tend to be good, and are quick to search. */
    @Override
    public List<Integer> candidates(Reversi state) {
        long moves = state.playable();
        if (bitCount(moves) < 2) {
            return state.moves();
        }
        return bitCount(state.empty()) <= FEW_CELLS
                ? Cells.cheapestFirst(moves, cell -> parity(state, cell))
                : Cells.cheapestFirst(moves, cell -> cost(state, cell));
    }

    private static int cost(Reversi state, int cell) {
        long placed = 1L << cell;
        long own = state.own() | Discs.flipped(state.own(), state.other(), cell) | placed;
        long other = state.other() & ~own;
        long empty = ~(own | other);
        long replies = Discs.playable(other, own);
        return 4 * (bitCount(replies) + bitCount(replies & CORNERS) - bitCount(placed & CORNERS))
                + 3 * bitCount(placed & Discs.around(empty & CORNERS))
                + bitCount(empty & Discs.around(own))
                - (bitCount(empty) < MANY_CELLS ? 0 : 2 * bitCount(Discs.playable(own, other)))
                + parity(state, cell);
    }

    /** 0 if the cell's quarter of the board has an odd number of empty cells, so that we may get its last move. Else 1. */
    private static int parity(Reversi state, int cell) {
        return ~bitCount(state.empty() & QUARTER << (cell & 36)) & 1;
    }

    /** A promise: we end with at least our stable discs. */
    @Override
    public Score atLeast(Reversi state) {
        return WITH_DISCS[stable(state, state.own())];
    }

    @Override
    public Score atMost(Reversi state) {
        return WITH_DISCS[64 - stable(state, state.other())];
    }

    private static int stable(Reversi state, long discs) {
        return bitCount(state.empty()) <= FEW_CELLS ? 0 : bitCount(Discs.stable(discs));
    }

    @Override
    public Optional<ToLongFunction<Reversi>> hash() {
        return Optional.of(Reversi::hash);
    }
}
