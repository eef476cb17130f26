package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.benchmarks.family.CantStop.Choice;
import io.github.gametoolbox.benchmarks.family.CantStop.Climb;
import io.github.gametoolbox.benchmarks.family.CantStop.Move;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Michael Keller's Rule of 28 for Can't Stop, with the choice of columns that Glenn and Aloisi give. A step counts the more the
 * rarer its column is, and at 28 it is time to stop. This player also stops to win, and to keep a column that it has topped.
 */
final class RuleOf28 implements Strategy<CantStop, Move> {
    private static final int LIMIT = 28;
    private static final int COST_OF_A_MARKER = 6;

    @Override
    public Move choose(CantStop game) {
        if (game.mayStop()) {
            return stops(game) ? Choice.STOP : Choice.GO_ON;
        }
        return Collections.max(game.turn().moves(), Comparator.comparing(move -> appeal(game, (Climb) move)));
    }

    private static int appeal(CantStop game, Climb climb) {
        int steps =
                climb.columns().stream().mapToInt(column -> 7 - rarity(column)).sum();
        return steps - COST_OF_A_MARKER * game.play(climb).markers().begun();
    }

    /** From 1 for the column 7 to 6 for the columns 2 and 12. */
    private static int rarity(int column) {
        return 1 + Math.abs(column - 7);
    }

    private static boolean stops(CantStop game) {
        boolean canFail = game.markers().begun() == CantStop.MARKERS
                || IntStream.rangeClosed(2, 12).anyMatch(game::isClosed);
        return game.afterStop().topped() >= CantStop.COLUMNS_TO_WIN
                || (canFail && (game.markers().topped() > 0 || stake(game) >= LIMIT));
    }

    /** Placing a marker counts as one more step. Three columns that are hard to hit count for more. */
    private static int stake(CantStop game) {
        Heights own = game.kept().get(game.seat());
        int[] columns = IntStream.rangeClosed(2, 12)
                .filter(column -> game.markers().of(column) > 0)
                .toArray();
        int stake = Arrays.stream(columns)
                .map(column -> rarity(column) * (1 + game.markers().of(column) - own.of(column)))
                .sum();
        if (columns.length < CantStop.MARKERS) {
            return stake;
        }
        int odd = Arrays.stream(columns).map(column -> column % 2).sum();
        boolean isLopsided = columns[2] <= 7 || columns[0] >= 7;
        return stake + (odd == 3 ? 2 : odd == 0 ? -2 : 0) + (isLopsided ? 4 : 0);
    }
}
