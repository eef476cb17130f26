package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.backgammon.GnuBackgammonCommand;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A position is a call of {@code play}. The first half of each training does not count, since the JIT compiler is busy then. */
@Command(name = "learn-speed", description = "Positions a second in training, on one and two threads.")
public final class SpeedCommand implements Runnable {
    @Option(names = "--seconds", paramLabel = "N", description = "For each training (default: 10).")
    int seconds = 10;

    @Override
    public void run() {
        BadCall.requirePositive("--seconds", seconds);
        MarkdownTable table = new MarkdownTable("Game", "Training", "With two threads", "Ratio");
        for (BoardGame game : List.of(BoardGame.GALLERY_REVERSI, BoardGame.BREAKTHROUGH)) {
            measure(game.name(), game.subject().learner(), table);
        }
        measure("BACKGAMMON", GnuBackgammonCommand.learner(), table);
        System.out.println(table);
    }

    private void measure(String name, Learner<?> learner, MarkdownTable table) {
        double one = positionsASecond(learner, 1);
        double two = positionsASecond(learner, 2);
        table.row(name, MarkdownTable.number(one), MarkdownTable.number(two), MarkdownTable.number(two / one));
    }

    private <S> double positionsASecond(Learner<S> learner, int threads) {
        Duration time = Duration.ofSeconds(seconds);
        List<Progress<S>> reports = new ArrayList<>();
        learner.withThreads(threads).withProgress(reports::add).train(Limits.time(time));
        Progress<S> last = reports.get(reports.size() - 1);
        reports.removeIf(report -> report.elapsed().compareTo(time.dividedBy(2)) > 0);
        Progress<S> half = reports.isEmpty() ? null : reports.get(reports.size() - 1);
        long nodes = last.nodes() - (half == null ? 0 : half.nodes());
        Duration taken = last.elapsed().minus(half == null ? Duration.ZERO : half.elapsed());
        return nodes * 1e9 / taken.toNanos();
    }
}
