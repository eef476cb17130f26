package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Judges the gallery's model. It is in the example's package, since the game is not public. */
@Command(name = "gnubg", description = "Plays the gallery's Backgammon model against GNU Backgammon at 0 plies.")
public final class GnuBackgammonCommand implements Runnable {
    /** GNU Backgammon leaves its core idle for about half of the time, so several play at once. */
    private static final int JUDGES = 8;

    @Option(names = "--program", paramLabel = "FILE", description = "GNU Backgammon (default: gnubg).")
    String program = "gnubg";

    @Option(names = "--games", paramLabel = "N", description = "An even number (default: 2000).")
    int games = 2_000;

    @Option(names = "--depth", paramLabel = "N", description = "The planner's depth; 3 in the gallery (default: 1).")
    int depth = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the dice (default: 1).")
    long seed = 1;

    /** The gallery's learner. */
    public static Learner<?> learner() {
        return Training.LEARNER;
    }

    @Override
    public void run() {
        BadCall.requireEvenGames(games);
        Limits limits = Limits.depth(BadCall.requirePositive("--depth", depth));
        Model<Backgammon> model = Learnt.model();
        Map<Thread, GnuBackgammon> judges = new ConcurrentHashMap<>();
        try {
            Standing standing = Arena.tabletop(Backgammon.START)
                    .playInParallel(
                            own -> Strategy.of(Planner.<Backgammon, Move>expectimax(model, 8, 1), limits),
                            own -> game -> judges.computeIfAbsent(Thread.currentThread(), thread -> start())
                                    .choose(game),
                            games,
                            seed,
                            JUDGES);
            // What the player wins its opponent loses, so the lead is twice the points.
            System.out.printf(
                    Locale.ROOT,
                    "At depth %d the model wins %.1f%% of %,d games, and %+.3f points a game (%+.3f to %+.3f).%n",
                    depth,
                    100 * standing.winRate(),
                    games,
                    standing.payoff(),
                    standing.leadAtLeast() / 2,
                    standing.leadAtMost() / 2);
        } finally {
            judges.values().forEach(GnuBackgammon::close);
        }
    }

    private GnuBackgammon start() {
        try {
            return new GnuBackgammon(program);
        } catch (IOException e) {
            throw new BadCall("cannot start " + program + ": " + e.getMessage());
        }
    }
}
