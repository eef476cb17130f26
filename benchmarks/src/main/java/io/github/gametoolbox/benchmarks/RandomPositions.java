package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Positions that no solver was tuned on: from random play in which nobody ever gets the chance to win at once. */
final class RandomPositions {
    private static final int MAX_STONES = 40;
    private static final int MAX_MISSES_IN_A_ROW = 10_000;

    private RandomPositions() {}

    /** Distinct positions, as columns counted from 1. The same seed gives the same ones. */
    static List<String> generate(int count, int stones, long seed) {
        if (count < 1 || stones < 1 || stones > MAX_STONES) {
            throw new BadCall("random positions need a count of at least 1, and 1 to " + MAX_STONES + " stones");
        }
        Random random = new Random(seed);
        Map<Bitboard, String> found = new LinkedHashMap<>();
        for (int misses = 0; found.size() < count; misses++) {
            if (misses == MAX_MISSES_IN_A_ROW) {
                throw new BadCall("found only " + found.size() + " distinct positions of " + stones + " stones");
            }
            Bitboard board = Bitboard.start(BoardSize.STANDARD);
            StringBuilder moves = new StringBuilder();
            for (List<Integer> safe = safeMoves(board);
                    !safe.isEmpty() && moves.length() < stones;
                    safe = safeMoves(board)) {
                int column = safe.get(random.nextInt(safe.size()));
                board = board.play(column);
                moves.append(column + 1);
            }
            if (moves.length() == stones && found.putIfAbsent(board, moves.toString()) == null) {
                misses = 0;
            }
        }
        return List.copyOf(found.values());
    }

    private static List<Integer> safeMoves(Bitboard board) {
        return board.moves().stream()
                .filter(column -> !canWinAtOnce(board.play(column)))
                .toList();
    }

    private static boolean canWinAtOnce(Bitboard board) {
        return board.moves().stream()
                .anyMatch(column -> board.play(column).outcome().winner().isPresent());
    }
}
