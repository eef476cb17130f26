package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.Solver;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A position to solve: its moves as they are printed, its board, and no expected score, one, or one for each column. */
record Query(String moves, Bitboard board, List<Integer> expected) {
    static final String START = "start";

    List<Integer> solve(Solver solver, boolean eachColumn, boolean weak) {
        return eachColumn
                ? Arrays.stream(solver.scores(board, weak)).boxed().toList()
                : List.of(weak ? solver.weakScore(board) : solver.score(board));
    }

    /** Throws if other scores were expected. */
    void check(List<Integer> found, boolean weak) throws BadLineException {
        List<Integer> wanted = weak ? expected.stream().map(this::sign).toList() : expected;
        if (!wanted.isEmpty()
                && !(wanted.size() == found.size() ? wanted.equals(found) : best(wanted) == best(found))) {
            throw new BadLineException(
                    Words.quote(moves) + ": mismatch: expected " + text(expected) + ", found " + text(found));
        }
    }

    /** A number that no position can score must not pass for a sign: "44 53" is a position with a gap in it. */
    private int sign(int score) {
        return Math.abs(score) <= (board.size().cells() + 1) / 2 ? Integer.signum(score) : score;
    }

    /** If every column is full, the game is drawn. */
    private static int best(List<Integer> scores) {
        return Collections.max(scores) == Solver.FULL ? 0 : Collections.max(scores);
    }

    static String text(List<Integer> scores) {
        return String.join(" ", scores.stream().map(String::valueOf).toList());
    }
}
