package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;
import java.util.List;

/** 2048 in the terminal, with hints. With the argument {@code watch} the computer plays. */
public final class Main {
    /** Three slides, and the two new tiles between them. */
    private static final int DEPTH = 5;

    private Main() {}

    public static void main(String[] args) {
        boolean watch = List.of(args).equals(List.of("watch"));
        if (args.length > 0 && !watch) {
            System.err.println("Give no argument to play, or \"watch\" to let the computer play.");
            System.exit(2);
        }
        Planner<Twenty48, Move> planner = Planner.expectimax(new Tidiness());
        Limits limits = Limits.depth(DEPTH);

        System.out.println("Slide left, right, up or down, and merge equal tiles until you have 2048.");
        TerminalRound<Twenty48, Move> game = new TerminalRound<>(Round.of(Twenty48.START, System.nanoTime()))
                .withEstimates(state -> planner.analyze(state, limits))
                .withView(new Twenty48View());
        (watch ? game.withComputer(0, Strategy.of(planner, limits)) : game).play();
    }
}
