package io.github.gametoolbox.gallery.pig;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.internal.Launcher;

/** Pig to 100 in the terminal, against perfect play. */
public final class Main {
    private static final String RULES = """
            Pig. Roll a die as often as you dare, and then hold to bank the pips. A one
            loses all that is at stake, and ends your turn. The first to reach 100 wins.
            """;

    private Main() {}

    public static void main(String[] args) {
        Round<Pig, Pig.Move> round = Round.of(Pig.to(100), System.nanoTime());
        Planner<Pig, Pig.Move> planner = Planner.expectimax();
        System.out.println(RULES);

        // The planner keeps its solution, so every later move and hint takes no time.
        double chance = Launcher.showingProgress(
                "Solving Pig, which takes some seconds",
                () -> planner.analyze(round.state(), Limits.none()).get(0).payoff());
        System.out.printf("With best play you win %.2f%% of games.%n", 100 * chance);

        Launcher.againstPlanner(round, new PigView(), planner, Limits.none(), "your chance to win")
                .withRules(RULES)
                .play();
    }
}
