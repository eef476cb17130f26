package io.github.gametoolbox.gallery.reversi;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.TerminalGame;
import java.util.Random;

/** Starts Reversi in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {5, 100, 2_000, 50_000, 2_000_000};

    private Main() {}

    public static void main(String[] args) {
        String level = args.length > 0 ? String.join(" ", args) : System.getProperty("level", "3");
        if (!level.matches("[1-5]")) {
            System.err.println("The level must be from 1 to 5, but was \"" + level + "\".");
            System.exit(2);
        }
        System.out.println(
                "Reversi, level " + level + " of 5. You are X: trap a line of O between two of yours to flip it.");
        game(Integer.parseInt(level), new Random().nextLong()).play();
    }

    static TerminalGame<Reversi, Integer> game(int level, long seed) {
        Minimax<Reversi, Integer> engine =
                Minimax.builder(new ReversiHeuristics()).seed(seed).build();
        Minimax<Reversi, Integer> adviser =
                Minimax.builder(new ReversiHeuristics()).build();
        Player<Reversi, Integer> computer = Player.of(engine, Limits.nodes(NODES[level - 1]));
        return new TerminalGame<>(new Series<>(Reversi.START, computer), new BoardView())
                .withHints(state -> adviser.analyze(state, Limits.nodes(200_000)));
    }
}
