package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.internal.Launcher;

/** Backgammon in the terminal, against the learnt model. */
public final class Main {
    private static final String RULES = """
            Backgammon, without the cube. You are X, and move from 24 down to 1. Each die
            moves a checker, and a double counts four times. Two enemies block a point; a
            lone one is hit, and must enter again from the bar. With all 15 on points 1 to
            6, bear them off to win. Type the parts of a move in any order, such as
            13/7 8/7, 24/13, 8/5(2), bar/22 or 3/off.
            """;

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(System.nanoTime()));
    }

    /** The computer looks at its 8 most promising moves, and at your best reply to each roll. */
    static TerminalRound<Backgammon, Move> game(long seed) {
        return Launcher.againstPlanner(
                Round.of(Backgammon.START, seed),
                new BoardView(),
                Planner.expectimax(Learnt.model(), 8, 1),
                Limits.depth(3),
                "the points that you can expect");
    }
}
