package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.PositionSet.Problem;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the answers for one set: against its scores, and where it has none, against the first answer that anyone gave. */
final class Referee {
    /** How many positions a run answered rightly, and what was wrong with it, if anything. */
    record Verdict(int answered, String fault) {}

    private record Claim(String score, @Nullable String solver) {}

    private final List<Problem> problems;
    private final Map<Integer, Claim> claims = new HashMap<>();
    private final BitSet confirmed = new BitSet();

    Referee(PositionSet set) {
        problems = set.problems();
        for (int i = 0; i < problems.size(); i++) {
            Integer score = problems.get(i).score();
            if (score != null) {
                claims.put(i, new Claim(score.toString(), null));
                confirmed.set(i);
            }
        }
    }

    /** A run that was cut short is judged on the lines that it finished. */
    Verdict judge(String solver, Run run) {
        boolean whole = run.failure().isEmpty();
        String output =
                whole ? run.output() : run.output().substring(0, run.output().lastIndexOf('\n') + 1);
        List<String> lines = output.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            String fault = i < problems.size() ? check(solver, i, lines.get(i)) : "more answers than positions";
            if (!fault.isEmpty()) {
                return new Verdict(i, fault);
            }
        }
        if (whole && lines.size() < problems.size()) {
            return new Verdict(lines.size(), "answered only " + lines.size() + " of " + problems.size());
        }
        return new Verdict(lines.size(), run.crash());
    }

    private String check(String solver, int index, String line) {
        String moves = problems.get(index).moves();
        String[] words = line.split("\\s+", -1);
        if (words.length != 2 || !words[0].equals(moves) || !words[1].matches("[-+]?\\d{1,9}")) {
            return "expected '" + moves + " score', but got: " + Run.shorten(line);
        }
        String score = Integer.toString(Integer.parseInt(words[1]));
        Claim claim = claims.computeIfAbsent(index, first -> new Claim(score, solver));
        if (!claim.score().equals(score)) {
            return claim.solver() == null
                    ? "wrong answer: " + score + " for " + moves + ", not " + claim.score()
                    : "disagreement: " + score + " for " + moves + ", but " + claim.solver() + " gave " + claim.score();
        }
        if (!solver.equals(claim.solver())) {
            confirmed.set(index);
        }
        return "";
    }

    /** A sentence on how far the checks went. */
    String summary() {
        int unchecked = problems.size() - confirmed.cardinality();
        if (unchecked > 0) {
            return unchecked + " of the scores are unchecked: no file has them, and no two solvers agreed on them.";
        }
        return problems.stream().allMatch(problem -> problem.score() != null)
                ? "Every answer is checked against the file."
                : "The solvers are checked against each other.";
    }
}
