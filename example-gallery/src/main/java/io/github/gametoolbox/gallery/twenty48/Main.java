package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.internal.Launcher;
import java.util.List;

/** 2048 in the terminal, with hints. With the argument {@code watch} the computer plays. */
public final class Main {
    private static final String RULES = """
            Slide all tiles left, right, up or down: l, r, u or d. Two equal tiles that
            meet merge into one, whose number is added to your score. After each slide a 2
            or a 4 appears. Make the tile 2048 before no slide is left.
            """;

    /** Three slides, and the two new tiles between them. */
    private static final Limits DEPTH = Limits.depth(5);

    private Main() {}

    public static void main(String[] args) {
        boolean watch = List.of(args).equals(List.of("watch"));
        if (args.length > 0 && !watch) {
            Launcher.refuse("Give no argument to play, or \"watch\" to let the computer play.");
        }
        Planner<Twenty48, Move> planner = Planner.expectimax(new Tidiness());
        TerminalRound<Scored, Move> game = new TerminalRound<>(Round.of(Scored.START, System.nanoTime()))
                .withView(new Twenty48View())
                .withEstimates(
                        "how tidy the board stays, from 0 (stuck) to 1 (won)",
                        scored -> planner.analyze(scored.game(), DEPTH));
        Launcher.play(RULES, watch ? game.withComputer(0, scored -> planner.bestMove(scored.game(), DEPTH)) : game);
    }
}
