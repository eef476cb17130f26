package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.TerminalGame;
import java.util.Random;

/** Starts Checkers in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {10, 100, 2_000, 50_000, 1_000_000};

    private Main() {}

    public static void main(String[] args) {
        String level = args.length > 0 ? String.join(" ", args) : System.getProperty("level", "3");
        if (!level.matches("[1-5]")) {
            System.err.println("The level must be from 1 to 5, but was \"" + level + "\".");
            System.exit(2);
        }
        System.out.println("Checkers, level " + level + " of 5. Type a move such as c3-d4. If you can jump, you must.");
        game(Integer.parseInt(level), new Random().nextLong()).play();
    }

    static TerminalGame<Checkers, Move> game(int level, long seed) {
        Minimax<Checkers, Move> engine =
                Minimax.builder(new CheckersHeuristics()).seed(seed).build();
        Minimax<Checkers, Move> adviser =
                Minimax.builder(new CheckersHeuristics()).build();
        Player<Checkers, Move> computer = Player.of(engine, Limits.nodes(NODES[level - 1]));
        return new TerminalGame<>(new Series<>(Checkers.START, computer), new BoardView())
                .withHints(state -> adviser.analyze(state, Limits.nodes(200_000)));
    }
}
