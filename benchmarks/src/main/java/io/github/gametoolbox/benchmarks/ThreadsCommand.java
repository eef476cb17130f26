package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.DuelOptions;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import io.github.gametoolbox.benchmarks.plain.Breakthrough;
import io.github.gametoolbox.benchmarks.plain.Reversi;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import java.util.function.IntFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What a second thread is worth in play, for each kind of search. */
@Command(name = "threads", description = "Plays an engine with two threads against the same with one.")
final class ThreadsCommand implements Runnable {
    private static final int MOST_PLIES = 1_000;

    enum Search {
        SELECTIVE,
        FULL,
        MONTE_CARLO
    }

    @Parameters(paramLabel = "SEARCH", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    List<Search> searches = List.of(Search.values());

    @Mixin
    DuelOptions options = new DuelOptions();

    @Override
    public void run() {
        Allowance allowance = options.allowance();
        if (!allowance.timed()) {
            throw new BadCall("give --millis, since a second thread saves only time");
        }
        MarkdownTable table = new MarkdownTable("Search", "Two threads against one", "Ratio of nodes");
        for (Search search : searches) {
            Duel duel = switch (search) {
                case SELECTIVE ->
                    play(
                            Checkers.START,
                            threads -> Minimax.builder(new CheckersHeuristics())
                                    .threads(threads)
                                    .build());
                case FULL ->
                    play(
                            Breakthrough.START,
                            threads -> Minimax.builder(Breakthrough.EVALUATION)
                                    .threads(threads)
                                    .build());
                case MONTE_CARLO ->
                    play(
                            Reversi.START,
                            threads -> MonteCarlo.<Reversi, GridPosition>builder()
                                    .threads(threads)
                                    .build());
            };
            table.row(
                    search.name(),
                    duel.match().toString(),
                    MarkdownTable.number(duel.player().nodes() / duel.opponent().nodes()));
        }
        System.out.println("### A second thread, at " + allowance + "\n\n" + table);
    }

    private <S extends GameState<S, M>, M> Duel play(S start, IntFunction<Engine<S, M>> engine) {
        Thinker<S, M> two = Thinker.of(engine.apply(2), options.allowance().limits());
        Thinker<S, M> one = Thinker.of(engine.apply(1), options.allowance().limits());
        return Duel.play(start, state -> state, two, one, options.games(), options.seed(), MOST_PLIES);
    }
}
