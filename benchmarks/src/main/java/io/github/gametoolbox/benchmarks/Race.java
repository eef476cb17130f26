package io.github.gametoolbox.benchmarks;

import static io.github.gametoolbox.benchmarks.MarkdownTable.number;

import java.io.IOException;
import java.util.List;

/** Several solvers on one set of positions. Ratios are to the first solver. */
final class Race {
    /** Runs a solver on the given input. */
    interface Starter {
        Run run(Contestant contestant, String input) throws IOException, InterruptedException;
    }

    private final PositionSet set;
    private final List<Standing> standings;
    private final Referee referee;
    private final int rounds;

    private Race(PositionSet set, List<Contestant> contestants, int rounds) {
        this.set = set;
        this.standings = contestants.stream().map(Standing::new).toList();
        this.referee = new Referee(set);
        this.rounds = rounds;
    }

    /** Each round runs every solver once and starts with the next one, so that a drift in speed favours nobody. */
    static Race run(PositionSet set, List<Contestant> contestants, int rounds, Starter starter)
            throws IOException, InterruptedException {
        Race race = new Race(set, contestants, rounds);
        for (int round = 0; round < rounds; round++) {
            for (int turn = 0; turn < contestants.size(); turn++) {
                Standing standing = race.standings.get((round + turn) % contestants.size());
                if (!standing.isOut()) {
                    Run run = starter.run(standing.contestant, set.input());
                    standing.add(run, race.referee.judge(standing.contestant.name(), run));
                }
            }
        }
        return race;
    }

    boolean hasFault() {
        return standings.stream().anyMatch(standing -> !standing.fault().isEmpty());
    }

    BarChart.Group bars() {
        return new BarChart.Group(set.name(), standings.stream().map(this::bar).toList());
    }

    private BarChart.Bar bar(Standing standing) {
        String name = standing.contestant.name();
        Standing first = standings.get(0);
        if (first.isOut() || (standing.isOut() && !standing.neverFinished())) {
            return new BarChart.Bar(name, 0, "n/a", false);
        }
        double ratio = standing.wallSeconds().median() / first.wallSeconds().median();
        return new BarChart.Bar(name, ratio, (standing.timedOut() ? "over " : "") + number(ratio), standing.timedOut());
    }

    String markdown() {
        MarkdownTable table =
                new MarkdownTable("Solver", "Wall (s)", "Range (s)", "CPU (s)", "Nodes (M)", "Time ratio");
        for (Standing standing : standings) {
            String name = standing.contestant.name();
            Samples wall = standing.wallSeconds();
            if (standing.isOut()) {
                String why = standing.timedOut()
                        ? "timed out after " + number(wall.max()) + " s, with " + standing.answered() + " answered"
                        : "FAILED, " + standing.fault();
                table.row(name, why, "", "", "", bar(standing).text());
            } else {
                table.row(
                        name,
                        number(wall.median()),
                        number(wall.min()) + " to " + number(wall.max()),
                        number(standing.cpuSeconds().median()),
                        number(standing.nodes().median() / 1e6),
                        bar(standing).text());
            }
        }
        return "### " + MarkdownTable.escape(set.name()) + "\n\n" + table + "\nPositions: "
                + set.problems().size() + ". Rounds: " + rounds + ". Medians of whole processes, start-up included. "
                + referee.summary() + "\n";
    }
}
