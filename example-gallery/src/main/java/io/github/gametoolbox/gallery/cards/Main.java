package io.github.gametoolbox.gallery.cards;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.internal.Launcher;

/** Hearts in the terminal against computers. The argument is the number of players, 4 by default. Four have a model. */
public final class Main {
    private static final String RULES = """
            Hearts, with the cards from 7 up to the ace. Each player adds a card to the
            trick, and must follow suit if they can. The highest card of the suit that was
            led takes the trick, and leads to the next. Each heart that you take costs 1,
            and the queen of spades 8. The lowest penalty wins. Type a card as 10H or QS.
            """;

    private static final Limits EFFORT = Limits.nodes(100_000);

    private Main() {}

    public static void main(String[] args) {
        String players = args.length == 0 ? "4" : String.join(" ", args);
        if (!players.matches("[34]")) {
            Launcher.refuse("The number of players must be 3 or 4, but was " + players);
        }
        long seed = System.nanoTime();
        Round<Hearts, Card> round = Round.dealt(dice -> Hearts.deal(Integer.parseInt(players), dice), seed);
        Planner<Hearts, Card> planner =
                players.equals("4") ? Planner.monteCarlo(seed + 1, Learnt.model()) : Planner.monteCarlo(seed + 1);
        String measure = "your points at the end, where a heart is -1";
        Launcher.play(RULES, Launcher.againstPlanner(round, new HeartsView(), planner, EFFORT, measure));
    }
}
