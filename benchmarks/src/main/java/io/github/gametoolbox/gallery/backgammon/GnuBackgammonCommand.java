package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Judges the gallery's model. It is in the example's package, since the game is not public. */
@Command(name = "gnubg", description = "Plays the gallery's Backgammon model against GNU Backgammon at 0 plies.")
public final class GnuBackgammonCommand implements Runnable {
    @Option(names = "--program", paramLabel = "FILE", description = "GNU Backgammon (default: gnubg).")
    String program = "gnubg";

    @Option(names = "--games", paramLabel = "N", description = "An even number (default: 2000).")
    int games = 2_000;

    @Option(names = "--depth", paramLabel = "N", description = "The planner's depth; 1 is 0 plies (default: 1).")
    int depth = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the dice (default: 1).")
    long seed = 1;

    /** The gallery's learner. */
    public static Learner<?> learner() {
        return Training.LEARNER;
    }

    @Override
    public void run() {
        if (games < 2 || games % 2 != 0) {
            throw new BadCall("--games must be even and at least 2, but was " + games);
        }
        Strategy<Backgammon, Move> learnt = Strategy.of(
                Planner.expectimax(Learnt.model()), Limits.depth(BadCall.requirePositive("--depth", depth)));
        try (GnuBackgammon judge = new GnuBackgammon(program)) {
            Standing standing = Arena.tabletop(Backgammon.START).play(learnt, judge, games, seed);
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
        } catch (IOException e) {
            throw new BadCall("cannot start " + program + ": " + e.getMessage());
        }
    }
}
