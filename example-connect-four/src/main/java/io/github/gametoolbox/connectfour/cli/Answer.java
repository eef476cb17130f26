package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solved position.
 *
 * @param query what was asked
 * @param scores the score of the position, or one for each column
 * @param weak whether the scores are only signs
 */
record Answer(Query query, List<Integer> scores, boolean weak) {
    /** Solves the position, or each of its columns. */
    static Answer of(Query query, Solver solver, boolean eachColumn, boolean weak) {
        List<Integer> scores = new ArrayList<>();
        if (eachColumn) {
            for (int score : solver.scores(query.board(), weak)) {
                scores.add(score);
            }
        } else {
            scores.add(weak ? solver.weakScore(query.board()) : solver.score(query.board()));
        }
        return new Answer(query, scores, weak);
    }

    /** The line of output, without its end. */
    String line() {
        StringBuilder line = new StringBuilder(query.moves());
        for (int score : scores) {
            line.append(' ').append(score);
        }
        return line.toString();
    }

    /** How the answer differs from what the input expected, or null if it does not. */
    @Nullable
    String mismatch() {
        List<Integer> expected = query.expected();
        if (expected.isEmpty()) {
            return null;
        }
        if (expected.size() == 1 || scores.size() == 1) {
            return difference(Collections.max(expected), Collections.max(scores));
        }
        List<String> differences = new ArrayList<>();
        for (int column = 0; column < scores.size(); column++) {
            String difference = difference(expected.get(column), scores.get(column));
            if (difference != null) {
                differences.add("column " + (column + 1) + ": " + difference);
            }
        }
        return differences.isEmpty() ? null : String.join("; ", differences);
    }

    private @Nullable String difference(int expected, int found) {
        // A number that no position can score must not pass for a sign: "44 53" is a position with a gap in it.
        boolean possible = Math.abs(expected) <= (query.board().size().cells() + 1) / 2;
        int wanted = weak && possible ? Integer.signum(expected) : expected;
        return wanted == found ? null : "expected " + expected + ", found " + found;
    }
}
