package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.benchmarks.learn.ModelFiles;
import io.github.gametoolbox.gallery.cards.Hearts;
import io.github.gametoolbox.gallery.gin.Gin;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Trains a model with the default settings, and plays it through {@link Model#strategy} against rules of thumb. */
@Command(name = "family", description = "Learns a card or dice game, and plays against rule-based players.")
public final class FamilyCommand implements Callable<Integer> {
    enum Game {
        GIN,
        HEARTS,
        CANT_STOP,
        YAHTZEE,
        BRISCOLA
    }

    @Parameters(index = "0", paramLabel = "GAME", description = "One of ${COMPLETION-CANDIDATES}.")
    Game game = Game.GIN;

    @Option(names = "--seconds", paramLabel = "N", description = "The training (default: 60).")
    int seconds = 60;

    @Option(names = "--threads", paramLabel = "N", description = "For the training and the matches (default: 1).")
    int threads = 1;

    @Option(names = "--deals", paramLabel = "N", description = "Each is played from every seat (default: 500).")
    int deals = 500;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            split = ",",
            description = "For a move; a match for each (default: 1000).")
    List<Integer> nodes = List.of(1_000);

    @Option(names = "--seed", paramLabel = "N", description = "For the training and the deals (default: 1).")
    long seed = 1;

    @Option(names = "--model", paramLabel = "FILE", description = "Play this saved model, and do not train.")
    @Nullable
    Path saved;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the model there.")
    @Nullable
    Path target;

    @Option(names = "--no-model", description = "Play the Monte Carlo planner, from the rules alone.")
    boolean isUnaided;

    @Override
    public Integer call() throws IOException {
        BadCall.requirePositive("--seconds", seconds);
        BadCall.requirePositive("--deals", deals);
        BadCall.requireThreads(threads);
        nodes.forEach(each -> BadCall.requirePositive("--nodes", each));
        ModelFiles.requireWritable(target);
        switch (game) {
            case GIN -> play(Gin::deal, io.github.gametoolbox.gallery.gin.Learnt.LEARNER, new CarefulGin());
            case HEARTS ->
                play(
                        dice -> Hearts.deal(4, dice),
                        io.github.gametoolbox.gallery.cards.Learnt.LEARNER,
                        new CarefulHearts());
            case CANT_STOP ->
                play(
                        dice -> CantStop.FOR_THREE,
                        Learner.tabletop(CantStop.FOR_THREE, CantStop::seenBy),
                        new RuleOf28());
            case BRISCOLA -> play(Briscola::deal, Briscola.LEARNER, new CarefulBriscola());
            // Alone, only the payoff counts. The rival fills the boxes in their order.
            case YAHTZEE ->
                play(
                        dice -> Yahtzee.START,
                        Learner.tabletop(Yahtzee.START, Yahtzee::seenBy),
                        state -> state.turn().moves().get(0));
        }
        return 0;
    }

    private <S extends TabletopState<S, M>, M> void play(
            Function<Dice, S> deal, Learner<S> learner, Strategy<S, M> rival) throws IOException {
        Model<S> model = isUnaided ? null : saved != null ? ModelFiles.load(learner, saved) : train(learner);
        int games = deals * deal.apply(new Dice(seed)).seats();
        MarkdownTable table =
                new MarkdownTable("Nodes a move", "Games won", "Payoff", "Lead", "95% interval", "Seconds");
        for (int each : nodes) {
            Limits limits = Limits.nodes(each);
            LongFunction<Strategy<S, M>> player = own -> model == null
                    ? Strategy.of(Planner.<S, M>monteCarlo(own), limits)
                    : Model.<S, M>strategy(model, limits, own);
            long began = System.nanoTime();
            Standing standing = Arena.<S, M>dealt(deal).playInParallel(player, any -> rival, games, seed, threads);
            table.row(
                    String.format(Locale.ROOT, "%,d", each),
                    String.format(Locale.ROOT, "%.1f%%", 100 * standing.winRate()),
                    String.format(Locale.ROOT, "%.2f", standing.payoff()),
                    String.format(Locale.ROOT, "%+.2f", standing.lead()),
                    String.format(Locale.ROOT, "%+.2f to %+.2f", standing.leadAtLeast(), standing.leadAtMost()),
                    MarkdownTable.number((System.nanoTime() - began) / 1e9));
        }
        System.out.printf(Locale.ROOT, "### %s, %,d games%n%n%s%n", game, games, table);
    }

    private <S> Model<S> train(Learner<S> learner) throws IOException {
        Model<S> model = learner.withSeed(seed)
                .withThreads(threads)
                .withProgress(progress -> progress.verdict().ifPresent(any -> System.err.println(progress)))
                .train(Limits.time(Duration.ofSeconds(seconds)));
        if (target != null) {
            Files.write(target, model.save());
        }
        return model;
    }
}
