package io.github.gametoolbox.benchmarks.peers;

import java.util.function.ToIntFunction;

/**
 * Gets an exact score from a search that has no table and no notion of distance. It asks whether the game can be won with
 * the next stone, then with the one after, and so on. Quick wins are found without a deep search, and alpha-beta prunes
 * most when there are only two values.
 */
abstract class YesOrNoSolver implements ToIntFunction<String> {
    /** Whether the attacker, the side that plays stone number {@code horizon}, can force a win by then. */
    abstract boolean attackerWins(Position position, int horizon);

    @Override
    public final int applyAsInt(String moves) {
        Position position = Position.of(moves);
        for (int horizon = position.stones() + 1; horizon <= Bits.CELLS; horizon++) {
            if (attackerWins(position, horizon)) {
                return attackerIsToMove(position.stones(), horizon) ? Bits.winAt(horizon) : -Bits.winAt(horizon);
            }
        }
        return 0;
    }

    static boolean attackerIsToMove(int stones, int horizon) {
        return (horizon - stones) % 2 == 1;
    }
}
