package io.github.gametoolbox.benchmarks.gomoku;

import static io.github.gametoolbox.gallery.gomoku.Gomoku.SIZE;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import java.util.Comparator;
import java.util.List;

/**
 * The engines' rival, which looks one ply ahead. It scores each cell by the lines that a stone there makes and blocks, and
 * it knows that two threats at once win. Chance decides between equal cells.
 */
final class ThreatCounter implements Player<Gomoku, Integer> {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    /** What five cells without an enemy are worth, by their stones. */
    private static final int[] RUN = {0, 1, 6, 30, 60, 0};

    private static final List<String> OPEN_THREES = List.of(".XXX..", "..XXX.", ".XX.X.", ".X.XX.");

    private final Dice dice;

    ThreatCounter(long seed) {
        dice = new Dice(seed);
    }

    @Override
    public Integer choose(Gomoku state) {
        long[] scores = new long[SIZE * SIZE];
        for (int cell : state.moves()) {
            scores[cell] = 5 * worth(state, cell, state.turn())
                    + 4 * worth(state, cell, state.turn().other());
        }
        return dice.shuffled(state.moves()).stream()
                .max(Comparator.comparingLong(cell -> scores[cell]))
                .orElseThrow();
    }

    private static long worth(Gomoku state, int cell, Side side) {
        long worth = 0;
        int fours = 0;
        int openThrees = 0;
        for (int[] direction : DIRECTIONS) {
            String line = line(state, cell, direction, side);
            int completions = 0;
            for (int start = 0; start < 5; start++) {
                String run = line.substring(start, start + 5);
                int stones = run.contains("#") ? 0 : run.replace(".", "").length();
                if (stones == 5) {
                    return 1_000_000_000;
                }
                worth += RUN[stones];
                completions |= stones == 4 ? 1 << line.indexOf('.', start) : 0;
            }
            fours += Integer.bitCount(completions);
            openThrees += completions == 0 && OPEN_THREES.stream().anyMatch(line::contains) ? 1 : 0;
        }
        if (fours >= 2) {
            return worth + 10_000_000;
        }
        return worth + (fours + openThrees < 2 ? 0 : fours == 1 ? 100_000 : 5_000);
    }

    /** The nine cells with a new stone in their middle: X for the side, a dot if empty, and # for an enemy or the edge. */
    private static String line(Gomoku state, int cell, int[] direction, Side side) {
        char[] line = new char[9];
        for (int step = -4; step <= 4; step++) {
            int x = cell % SIZE + step * direction[0];
            int y = cell / SIZE + step * direction[1];
            line[step + 4] = x < 0 || x >= SIZE || y < 0 || y >= SIZE
                    ? '#'
                    : state.stoneAt(SIZE * y + x)
                            .map(stone -> stone == side ? 'X' : '#')
                            .orElse('.');
        }
        line[4] = 'X';
        return new String(line);
    }
}
