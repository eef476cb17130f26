package io.github.gametoolbox.gallery.cards;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;

/** Hearts in the terminal against computers. The argument is the number of players, 4 by default. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        String players = args.length == 0 ? "4" : String.join(" ", args);
        if (!players.matches("[34]")) {
            System.err.println("The number of players must be 3 or 4, but was " + players);
            System.exit(2);
        }
        int seats = Integer.parseInt(players);
        long seed = System.nanoTime();
        Planner<Hearts, Card> planner = Planner.monteCarlo(seed + 1);
        Limits limits = Limits.nodes(100_000);

        System.out.println("Follow suit if you can. Each heart that you take costs 1, and the queen of spades 8.");
        Round<Hearts, Card> round = Round.dealt(dice -> Hearts.deal(seats, dice), seed);
        TerminalRound<Hearts, Card> game = new TerminalRound<>(round)
                .withEstimates(state -> planner.analyze(state, limits))
                .withView(new HeartsView());
        for (int seat = 1; seat < seats; seat++) {
            game = game.withComputer(seat, Strategy.of(planner, limits));
        }
        game.play();
    }
}
