package io.github.gametoolbox.benchmarks.montecarlo;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import java.util.stream.IntStream;

/** Kalah with six pits a side. A row has a byte for each pit and then one for the store, and a move is a pit from 0. */
record Kalah(long own, long other, Side turn) implements GameState<Kalah, Integer> {
    private static final int STORE = 6;
    private static final long ONES = 0x010101010101L;
    private static final long PITS = 255 * ONES;

    /** The moves for each set of filled pits. */
    private static final List<List<Integer>> MOVES = IntStream.range(0, 1 << STORE)
            .mapToObj(filled -> IntStream.range(0, STORE)
                    .filter(pit -> (filled >> pit & 1) != 0)
                    .boxed()
                    .toList())
            .toList();

    static Kalah start(int seeds) {
        return new Kalah(seeds * ONES, seeds * ONES, Side.FIRST);
    }

    private static int seeds(long row, int hole) {
        return (int) (row >> (8 * hole)) & 255;
    }

    @Override
    public List<Integer> moves() {
        int filled = 0;
        for (int pit = 0; pit < STORE; pit++) {
            filled |= Math.min(1, seeds(own, pit)) << pit;
        }
        return MOVES.get(filled);
    }

    @Override
    public Kalah play(Integer pit) {
        long near = own & ~(255L << (8 * pit));
        long far = other;
        int hole = pit;
        for (int left = seeds(own, pit); left > 0; left--) {
            hole = hole == 2 * STORE ? 0 : hole + 1;
            near += hole <= STORE ? 1L << (8 * hole) : 0;
            far += hole > STORE ? 1L << (8 * (hole - STORE - 1)) : 0;
        }
        if (hole < STORE && seeds(near, hole) == 1) {
            int opposite = STORE - 1 - hole;
            near += ((1L + seeds(far, opposite)) << (8 * STORE)) - (1L << (8 * hole));
            far &= ~(255L << (8 * opposite));
        }
        return hole == STORE ? new Kalah(near, far, turn) : new Kalah(far, near, turn.other());
    }

    @Override
    public Outcome outcome() {
        if ((own & PITS) != 0 && (other & PITS) != 0) {
            return Outcome.ONGOING;
        }
        return turn == Side.FIRST ? Outcome.points(total(own), total(other)) : Outcome.points(total(other), total(own));
    }

    /** A row's bytes sum to less than 255, so the sum is its remainder. */
    private static int total(long row) {
        return (int) (row % 255);
    }
}
