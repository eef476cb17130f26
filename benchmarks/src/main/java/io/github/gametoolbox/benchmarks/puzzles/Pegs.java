package io.github.gametoolbox.benchmarks.puzzles;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * English peg solitaire, with the last peg in the centre. A move is the three holes of a jump.
 *
 * @param pegs a bit for each hole, in seven rows of eight
 */
record Pegs(long pegs) implements TabletopState<Pegs, Long> {
    private static final long HOLES = 0x001C_1C7F_7F7F_1C1CL;
    private static final long CENTRE = 1L << 27;
    private static final int[] STEPS = {-8, -1, 1, 8};

    static final Pegs START = new Pegs(HOLES ^ CENTRE);

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Long> turn() {
        List<Long> jumps = new ArrayList<>();
        for (long rest = pegs; rest != 0; rest &= rest - 1) {
            long from = Long.lowestOneBit(rest);
            for (int step : STEPS) {
                long over = Long.rotateLeft(from, step);
                long to = Long.rotateLeft(over, step);
                if ((pegs & over) != 0 && (HOLES & ~pegs & to) != 0) {
                    jumps.add(from | over | to);
                }
            }
        }
        return jumps.isEmpty() ? Turn.over(pegs == CENTRE ? 1 : 0) : Turn.of(0, jumps);
    }

    @Override
    public Pegs play(Long jump) {
        return new Pegs(pegs ^ jump);
    }
}
