package io.github.gametoolbox.benchmarks.checkers;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.benchmarks.checkers.Steps.Step;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.DuelOptions;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.checkers.Move;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How Minimax scores on rules that are written on a grid, against a hand-written search. Each has a table of 16 MB. */
@Command(name = "checkers", description = "Plays Minimax against a hand-written search at checkers.")
public final class CheckersCommand implements Runnable {
    @Mixin
    DuelOptions options = new DuelOptions();

    @Option(
            names = "--steps",
            description = "Instead, add the heuristics one at a time, and play each step against the last.")
    boolean steps;

    @Override
    public void run() {
        System.out.println(report());
    }

    String report() {
        return steps ? stepByStep(options.allowance()) : againstTheRival(options.allowance());
    }

    private String againstTheRival(Allowance allowance) {
        Minimax<Checkers, Move> engine =
                Minimax.builder(new CheckersHeuristics()).tableMegabytes(16).build();
        Rival rival = new Rival(allowance.maxNodes(), allowance.maxNanos());
        return play(Thinker.of(engine, allowance.limits()), rival).report("Checkers", allowance);
    }

    private String stepByStep(Allowance allowance) {
        if (allowance.timed()) {
            throw new BadCall("--steps takes --nodes, not --millis");
        }
        List<Step> ladder = Steps.at(allowance.maxNodes(), options.seed());
        MarkdownTable table = new MarkdownTable("Step", "Against the step before, with the 95% interval");
        for (int index = 1; index < ladder.size(); index++) {
            Step step = ladder.get(index);
            Duel duel = play(step.thinker(), ladder.get(index - 1).thinker());
            System.err.println(step.name() + ": " + duel.match());
            table.row(step.name(), duel.match().toString());
        }
        return "### Checkers step by step, at " + allowance + "\n\n" + table;
    }

    /** The rules end every game, so no referee is needed. */
    private Duel play(Thinker<Checkers, Move> player, Thinker<Checkers, Move> opponent) {
        return Duel.play(
                Checkers.START, state -> state, player, opponent, options.games(), options.seed(), Score.MAX_PLIES);
    }
}
