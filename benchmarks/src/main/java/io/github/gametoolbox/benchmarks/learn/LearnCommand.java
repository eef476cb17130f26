package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import io.github.gametoolbox.learn.Model;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Trains a model with the default settings, and lets Minimax play with it. */
@Command(name = "learn", description = "Learns a board game, and plays its rival at equal nodes and at equal time.")
public final class LearnCommand implements Runnable {
    private static final int MOST_PLIES = 400;

    @Parameters(paramLabel = "GAME", description = "One of ${COMPLETION-CANDIDATES}.")
    BoardGame game = BoardGame.REVERSI;

    @Option(names = "--seconds", paramLabel = "N", description = "The training, on one thread (default: 60).")
    int seconds = 60;

    @Option(names = "--games", paramLabel = "N", description = "An even number for each match (default: 200).")
    int games = 200;

    @Option(names = "--nodes", paramLabel = "N", description = "For a move at equal nodes (default: 2000).")
    int nodes = 2_000;

    @Option(names = "--millis", paramLabel = "N", description = "For a move at equal time (default: 5).")
    int millis = 5;

    @Option(names = "--hard", paramLabel = "N", description = "Also play so many games against Skill.HARD.")
    int hardGames;

    @Option(names = "--seed", paramLabel = "N", description = "For the training and the openings (default: 1).")
    long seed = 1;

    @Override
    public void run() {
        BadCall.requirePositive("--seconds", seconds);
        BadCall.requirePositive("--nodes", nodes);
        BadCall.requirePositive("--millis", millis);
        BadCall.requireEvenGames(games);
        if (hardGames < 0 || hardGames % 2 != 0) {
            throw new BadCall("--hard must be even and at least 0, but was " + hardGames);
        }
        learn(game.subject());
    }

    private <S extends GameState<S, M>, M> void learn(Subject<S, M> subject) {
        Model<S> model = subject.learner().withSeed(seed).train(Limits.time(Duration.ofSeconds(seconds)));
        System.out.printf(Locale.ROOT, "### %s after %d s: %,d bytes%n%n", game, seconds, model.save().length);
        MarkdownTable table = new MarkdownTable("Match", "Score", "95% interval", "ms a move", "The rival's ms");
        for (Allowance allowance : List.of(new Allowance(nodes, false), new Allowance(millis, true))) {
            Duel duel = Duel.play(
                    subject.start(),
                    state -> state,
                    Thinker.of(subject.engine(model), allowance.limits()),
                    Thinker.of(subject.rival(), allowance.limits()),
                    games,
                    seed,
                    MOST_PLIES);
            row(
                    table,
                    allowance.toString(),
                    duel.match(),
                    duel.player().millis(),
                    duel.opponent().millis());
        }
        if (hardGames > 0) {
            playHard(subject.start(), subject.engine(model), table);
        }
        System.out.println(table);
    }

    /** A skill has a limit of nodes, so the learnt player gets the time that the skill's moves have taken on average. */
    private <S extends GameState<S, M>, M> void playHard(S start, Engine<S, M> engine, MarkdownTable table) {
        Clocked<S, M> hard = new Clocked<>(Skill.HARD.<S, M>player(seed));
        hard.choose(start);
        Clocked<S, M> learnt = new Clocked<>(
                state -> engine.search(state, Limits.time(hard.mean())).move());
        Match match = new Arena<>(start).withMaxPlies(MOST_PLIES).play(learnt, hard, hardGames, seed);
        row(
                table,
                "Skill.HARD",
                match,
                learnt.mean().toNanos() / 1e6,
                hard.mean().toNanos() / 1e6);
    }

    private record Clocked<S extends GameState<S, M>, M>(Player<S, M> player, AtomicLong nanos, AtomicLong moves)
            implements Player<S, M> {
        Clocked(Player<S, M> player) {
            this(player, new AtomicLong(), new AtomicLong());
        }

        @Override
        public M choose(S state) {
            long began = System.nanoTime();
            M move = player.choose(state);
            nanos.addAndGet(System.nanoTime() - began);
            moves.incrementAndGet();
            return move;
        }

        Duration mean() {
            return Duration.ofNanos(nanos.get() / moves.get());
        }
    }

    private static void row(MarkdownTable table, String name, Match match, double own, double other) {
        table.row(
                name,
                String.format(Locale.ROOT, "%.1f%%", Duel.percent(match.elo())),
                String.format(
                        Locale.ROOT, "%.0f to %.0f", Duel.percent(match.eloAtLeast()), Duel.percent(match.eloAtMost())),
                MarkdownTable.number(own),
                MarkdownTable.number(other));
    }
}
