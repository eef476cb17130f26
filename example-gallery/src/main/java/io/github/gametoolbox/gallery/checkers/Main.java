package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.gallery.internal.Launcher;

/** Starts Checkers in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    private static final String RULES = """
            A man steps diagonally forwards, and captures by jumping. If you can jump, you
            must, for as long as you can. On the far row a man becomes a king, which also
            goes backwards. A side that cannot move loses. It is a draw after 40 moves each
            with kings alone and no capture. Type a step as c3-d4, and jumps as c3xe5xg7.
            """;

    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {10, 100, 2_000, 50_000, 1_000_000};

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(Launcher.chooseLevel("Checkers", args), System.nanoTime()));
    }

    static TerminalGame<Checkers, Move> game(int level, long seed) {
        return Launcher.againstEngine(
                Checkers.START,
                new BoardView(),
                Minimax.builder(new CheckersHeuristics()).seed(seed)::build,
                Limits.nodes(NODES[level - 1]),
                "your lead in hundredths of a man");
    }
}
