package io.github.gametoolbox.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** How one solver has done on one set. After a fault or a time-out it runs no more, and has no time. */
final class Standing {
    private static final Pattern NODES = Pattern.compile("nodes: (\\d{1,18})");

    final Contestant contestant;
    private final List<Run> runs = new ArrayList<>();
    private Referee.Verdict verdict = new Referee.Verdict(0, "");

    Standing(Contestant contestant) {
        this.contestant = contestant;
    }

    void add(Run run, Referee.Verdict verdict) {
        runs.add(run);
        this.verdict = verdict;
    }

    String fault() {
        return verdict.fault();
    }

    int answered() {
        return verdict.answered();
    }

    boolean timedOut() {
        return fault().isEmpty() && runs.stream().anyMatch(Run::timedOut);
    }

    boolean isOut() {
        return !fault().isEmpty() || timedOut();
    }

    /** No whole run ended in time, so the time-out is a lower bound on its time. */
    boolean neverFinished() {
        return timedOut() && runs.size() == 1;
    }

    Samples wallSeconds() {
        return samples(Run::wallSeconds);
    }

    Samples cpuSeconds() {
        return samples(Run::cpuSeconds);
    }

    /** From the last "nodes: N" on standard error; NaN if the solver prints none. */
    Samples nodes() {
        return samples(run -> NODES.matcher(run.errors())
                .results()
                .mapToDouble(match -> Long.parseLong(match.group(1)))
                .reduce(Double.NaN, (earlier, later) -> later));
    }

    private Samples samples(ToDoubleFunction<Run> figure) {
        return new Samples(runs.stream().mapToDouble(figure).toArray());
    }
}
