package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.Bitboard;
import java.util.List;

/**
 * A position to solve.
 *
 * @param moves the position as it is printed: column digits, or {@code start}
 * @param board the position itself, in which the game is still on
 * @param expected nothing, the expected score, or an expected score for each column
 */
record Query(String moves, Bitboard board, List<Integer> expected) {
    /** The name of the empty board. */
    static final String START = "start";
}
