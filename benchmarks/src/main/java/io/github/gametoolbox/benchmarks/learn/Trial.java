package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import io.github.gametoolbox.benchmarks.learn.OutsideEngine.Protocol;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import io.github.gametoolbox.learn.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of a training and of the matches after it. */
final class Trial {
    private static final int MOST_PLIES = 1_000;

    @Parameters(index = "0", paramLabel = "GAME", description = "One of ${COMPLETION-CANDIDATES}.")
    BoardGame game = BoardGame.REVERSI;

    @Option(names = "--seconds", paramLabel = "N", description = "The training (default: 60).")
    int seconds = 60;

    @Option(names = "--threads", paramLabel = "N", description = "For the training; a match has one (default: 1).")
    int threads = 1;

    @Option(names = "--seed", paramLabel = "N", description = "For the training and the openings (default: 1).")
    long seed = 1;

    @Option(names = "--games", paramLabel = "N", description = "An even number for each match, or 0 (default: 200).")
    int games = 200;

    @Option(names = "--nodes", paramLabel = "N", description = "Play with so many nodes a move.")
    @Nullable
    Integer nodes;

    @Option(
            names = "--millis",
            paramLabel = "N",
            description = "Play with so much time a move (default: 5, and also 2000 nodes).")
    @Nullable
    Integer millis;

    @Option(names = "--rival-model", paramLabel = "FILE", description = "The rival is a saved model.")
    @Nullable
    Path rivalModel;

    @Option(
            names = "--rival-skill",
            paramLabel = "SKILL",
            description = "The rival is one of ${COMPLETION-CANDIDATES}.")
    @Nullable
    Skill skill;

    @Option(
            names = "--engine",
            paramLabel = "COMMAND",
            split = " +",
            splitSynopsisLabel = " ",
            description = "The rival is this program.")
    List<String> engine = new ArrayList<>();

    @Option(
            names = "--protocol",
            paramLabel = "NAME",
            description =
                    "The engine's: ${COMPLETION-CANDIDATES} (default: UAI for Ataxx, GTP for Reversi and Hex, else UCI).")
    @Nullable
    Protocol protocol;

    @Option(
            names = "--timeout",
            paramLabel = "N",
            description = "Seconds to wait for the engine's answer (default: 60).")
    int timeout = 60;

    private String rivalName = "the built-in rival";

    /** Checks the options and gets the rival ready. That comes first, so that a mistake costs no training. */
    <S extends GameState<S, M>, M> Entrant<S, M> rival(Subject<S, M> subject) throws IOException {
        BadCall.requirePositive("--seconds", seconds);
        BadCall.requirePositive("--timeout", timeout);
        allowances().forEach(each -> BadCall.requirePositive(each.timed() ? "--millis" : "--nodes", each.amount()));
        BadCall.requireThreads(threads);
        if (games != 0) {
            BadCall.requireEvenGames(games);
        }
        if (Collections.frequency(List.of(rivalModel != null, skill != null, !engine.isEmpty()), true) > 1) {
            throw new BadCall("give only one of --rival-model, --rival-skill and --engine");
        }
        if (rivalModel != null) {
            rivalName = String.valueOf(rivalModel.getFileName());
            return Entrant.of(subject.load(rivalModel));
        }
        Skill level = skill;
        if (level != null) {
            rivalName = "Skill." + level;
            return Entrant.<S, M>of((limits, ownSeed) -> level.player(ownSeed));
        }
        if (engine.isEmpty()) {
            return Entrant.<S, M>of(
                    (limits, ownSeed) -> Player.of(subject.rival().get(), limits));
        }
        Protocol usual = switch (game) {
            case ATAXX -> Protocol.UAI;
            case REVERSI, HEX -> Protocol.GTP;
            default -> Protocol.UCI;
        };
        OutsideEngine<S, M> outside = new OutsideEngine<>(
                game, subject, protocol == null ? usual : protocol, engine, Duration.ofSeconds(timeout));
        rivalName = outside.name();
        return outside;
    }

    private List<Allowance> allowances() {
        List<Allowance> chosen = new ArrayList<>();
        if (nodes != null) {
            chosen.add(new Allowance(nodes, false));
        }
        if (millis != null) {
            chosen.add(new Allowance(millis, true));
        }
        return chosen.isEmpty() ? List.of(new Allowance(2_000, false), new Allowance(5, true)) : chosen;
    }

    <S> Model<S> train(Learner<S> learner, Consumer<Progress<S>> listener) {
        return learner.withSeed(seed)
                .withThreads(threads)
                .withProgress(progress -> {
                    listener.accept(progress);
                    if (progress.verdict().isPresent()) {
                        System.err.println(progress);
                    }
                })
                .train(Limits.time(Duration.ofSeconds(seconds)));
    }

    /**
     * Plays each model's matches, and prints their table.
     *
     * @return for each kind of match, the models' scores in percent, in their order
     */
    <S extends GameState<S, M>, M> Map<String, List<Double>> play(
            Subject<S, M> subject, Map<String, Model<S>> models, Entrant<S, M> rival) {
        Map<String, List<Double>> scores = new LinkedHashMap<>();
        if (games == 0) {
            return scores;
        }
        MarkdownTable table = new MarkdownTable(
                "Model", "Bytes", "Match", "Score", "95% interval", "Won, drawn, lost", "ms a move", "The rival's ms");
        models.forEach((name, model) -> {
            for (Allowance allowance : allowances()) {
                Duel duel = Duel.play(
                        new History<>(subject.start(), List.<M>of()),
                        history -> history,
                        new Seat<>(Entrant.<S, M>of(model), allowance, seed),
                        new Seat<>(rival, allowance, seed),
                        games,
                        seed,
                        MOST_PLIES);
                Match match = duel.match();
                ScoreCard card = match.scoreCard();
                double score = (100.0 * card.wins() + 50.0 * card.draws()) / games;
                System.err.println(name + " at " + allowance + ": " + match);
                scores.computeIfAbsent("against " + rivalName + ", " + allowance, key -> new ArrayList<>())
                        .add(score);
                table.row(
                        name,
                        String.format(Locale.ROOT, "%,d", model.save().length),
                        allowance.toString(),
                        String.format(Locale.ROOT, "%.1f%%", score),
                        String.format(
                                Locale.ROOT,
                                "%.0f to %.0f",
                                Duel.percent(match.eloAtLeast()),
                                Duel.percent(match.eloAtMost())),
                        card.wins() + ", " + card.draws() + ", " + card.losses(),
                        MarkdownTable.number(duel.player().millis()),
                        MarkdownTable.number(duel.opponent().millis()));
            }
        });
        System.out.println("### " + game + " against " + rivalName + "\n\n" + table);
        return scores;
    }

    /** Takes a new player for each game. Neither side is asked about an only move, so their times compare. */
    private static final class Seat<S extends GameState<S, M>, M> implements Thinker<History<S, M>, M> {
        private final Entrant<S, M> entrant;
        private final Allowance allowance;
        private final Dice seeds;
        private Player<History<S, M>, M> player;

        Seat(Entrant<S, M> entrant, Allowance allowance, long seed) {
            this.entrant = entrant;
            this.allowance = allowance;
            seeds = new Dice(seed);
            player = entrant.newGame(allowance, seed);
        }

        @Override
        public Thought<M> think(History<S, M> game) {
            List<M> moves = game.moves();
            return new Thought<>(moves.size() == 1 ? moves.get(0) : player.choose(game), 0, 0);
        }

        @Override
        public void forget() {
            player = entrant.newGame(allowance, seeds.nextInt(Integer.MAX_VALUE));
        }
    }
}
