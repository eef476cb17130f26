package io.github.gametoolbox.gallery.gomoku;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.TerminalGame;
import java.util.Random;

/** Starts Gomoku in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {5, 50, 500, 10_000, 300_000};

    private Main() {}

    public static void main(String[] args) {
        String level = args.length > 0 ? String.join(" ", args) : System.getProperty("level", "3");
        if (!level.matches("[1-5]")) {
            System.err.println("The level must be from 1 to 5, but was \"" + level + "\".");
            System.exit(2);
        }
        System.out.println("Gomoku, level " + level + " of 5. You are X, and five in a row win.");
        game(Integer.parseInt(level), new Random().nextLong()).play();
    }

    static TerminalGame<Gomoku, Integer> game(int level, long seed) {
        Minimax<Gomoku, Integer> engine =
                Minimax.builder(new GomokuHeuristics()).seed(seed).build();
        Minimax<Gomoku, Integer> adviser =
                Minimax.builder(new GomokuHeuristics()).build();
        Player<Gomoku, Integer> computer = Player.of(engine, Limits.nodes(NODES[level - 1]));
        return new TerminalGame<>(new Series<>(Gomoku.START, computer), new BoardView())
                .withHints(state -> adviser.analyze(state, Limits.nodes(100_000)).stream()
                        .limit(5)
                        .toList());
    }
}
