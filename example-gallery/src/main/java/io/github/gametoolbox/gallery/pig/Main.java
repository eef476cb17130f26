package io.github.gametoolbox.gallery.pig;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;

/** Pig to 100 in the terminal, against perfect play. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Pig start = Pig.to(100);
        Planner<Pig, Pig.Move> planner = Planner.expectimax();

        // The planner keeps its solution, so every later move and hint takes no time.
        System.out.println("Solving Pig, which takes some seconds...");
        double chance = planner.analyze(start, Limits.none()).get(0).payoff();
        System.out.printf("With best play you win %.2f%% of games.%n", 100 * chance);

        new TerminalRound<>(Round.of(start, System.nanoTime()))
                .withComputer(1, Strategy.of(planner, Limits.none()))
                .withEstimates(pig -> planner.analyze(pig, Limits.none()))
                .withView(new PigView())
                .play();
    }
}
