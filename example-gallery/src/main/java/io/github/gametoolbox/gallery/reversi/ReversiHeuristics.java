package io.github.gametoolbox.gallery.reversi;

import static java.lang.Long.bitCount;

import io.github.gametoolbox.ai.Heuristics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** What a Reversi player knows: take corners, keep your choices open, and leave the opponent few. */
public final class ReversiHeuristics implements Heuristics<Reversi, Integer> {
    private static final long CORNERS = 0x8100000000000081L;
    private static final long QUARTER = 0x0F0F0F0FL;

    /** With no more empty cells than this, counting the replies costs more than it saves. */
    private static final int FEW_CELLS = 5;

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
        long flipped = Discs.flipped(state.own(), state.other(), cell);
        long replies = Discs.playable(state.other() ^ flipped, state.own() | flipped | 1L << cell);
        return 4 * (bitCount(replies) + bitCount(replies & CORNERS))
                - 4 * bitCount(1L << cell & CORNERS)
                + parity(state, cell);
    }

    /** 0 if the cell's quarter of the board has an odd number of empty cells, so that we may get its last move. Else 1. */
    private static int parity(Reversi state, int cell) {
        return ~bitCount(state.empty() & QUARTER << (cell & 36)) & 1;
    }

    @Override
    public Optional<ToLongFunction<Reversi>> hash() {
        return Optional.of(Reversi::hash);
    }
}
