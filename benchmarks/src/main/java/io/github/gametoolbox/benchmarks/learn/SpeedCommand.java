package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.backgammon.GnuBackgammonCommand;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import io.github.gametoolbox.learn.Progress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A position is a call of {@code play}. The first half of each training does not count, since the JIT compiler is busy then. */
@Command(name = "learn-speed", description = "Positions a second in training, on one and two threads, and in a search.")
public final class SpeedCommand implements Runnable {
    private static final int SEARCH_NODES = 1_000_000;

    @Option(names = "--seconds", paramLabel = "N", description = "For each training (default: 10).")
    int seconds = 10;

    @Override
    public void run() {
        BadCall.requirePositive("--seconds", seconds);
        MarkdownTable table = new MarkdownTable("Game", "Training", "With two threads", "Ratio", "In a search");
        for (BoardGame game : List.of(BoardGame.GALLERY_REVERSI, BoardGame.BREAKTHROUGH)) {
            measure(game.name(), game.subject(), table);
        }
        Learner<?> backgammon = GnuBackgammonCommand.learner();
        row(table, "BACKGAMMON", train(backgammon, 1), train(backgammon, 2), Double.NaN);
        System.out.println(table);
    }

    private record Trained<S>(Model<S> model, double perSecond) {}

    private <S extends GameState<S, M>, M> void measure(String name, Subject<S, M> subject, MarkdownTable table) {
        Trained<S> one = train(subject.learner(), 1);
        Trained<S> two = train(subject.learner(), 2);
        Limits limits = Limits.nodes(SEARCH_NODES);
        Model.<S, M>player(two.model, limits, 1).choose(subject.start());
        Player<S, M> player = Model.player(two.model, limits, 1);
        long began = System.nanoTime();
        player.choose(subject.start());
        row(table, name, one, two, SEARCH_NODES * 1e9 / (System.nanoTime() - began));
    }

    private <S> Trained<S> train(Learner<S> learner, int threads) {
        Duration time = Duration.ofSeconds(seconds);
        List<Progress<S>> reports = new ArrayList<>();
        Model<S> model = learner.withThreads(threads).withProgress(reports::add).train(Limits.time(time));
        Progress<S> last = reports.get(reports.size() - 1);
        reports.removeIf(report -> report.elapsed().compareTo(time.dividedBy(2)) > 0);
        Progress<S> half = reports.isEmpty() ? null : reports.get(reports.size() - 1);
        long nodes = last.nodes() - (half == null ? 0 : half.nodes());
        Duration taken = last.elapsed().minus(half == null ? Duration.ZERO : half.elapsed());
        return new Trained<>(model, nodes * 1e9 / taken.toNanos());
    }

    private static void row(MarkdownTable table, String name, Trained<?> one, Trained<?> two, double inSearch) {
        table.row(
                name,
                MarkdownTable.number(one.perSecond),
                MarkdownTable.number(two.perSecond),
                String.format(Locale.ROOT, "%.2f", two.perSecond / one.perSecond),
                MarkdownTable.number(inSearch));
    }
}
