package io.github.gametoolbox.gallery.gin;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.internal.Launcher;
import io.github.gametoolbox.learn.Model;

/** Gin Rummy in the terminal, against the learnt model. */
public final class Main {
    private static final String RULES = """
            Gin Rummy, one deal. Draw from the stock or take the upcard, and then discard.
            Collect melds: three or four of a rank, or a run of three or more in a suit,
            with the ace low. The other cards are deadwood, and a picture counts 10. With
            10 or fewer you may knock, as in knock QS. The other player lays off on your
            melds, and you win the difference. No deadwood at all is gin, for 25 more. If
            the other has no more than you, they win the difference and 25.
            """;

    private static final Limits EFFORT = Limits.nodes(10_000);

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(System.nanoTime()));
    }

    static TerminalRound<Gin, Move> game(long seed) {
        Model<Gin> model = Learnt.model();
        return Launcher.againstPlanner(
                        Round.dealt(Gin::deal, seed),
                        new GinView(),
                        Planner.monteCarlo(seed + 1, model),
                        EFFORT,
                        "the points that you can expect")
                .withComputer(1, Model.strategy(model, EFFORT, seed + 2));
    }
}
