package io.github.gametoolbox.gallery.gomoku;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.gallery.internal.Launcher;

/** Starts Gomoku in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    private static final String RULES = """
            You are X. Take turns to put a stone on a free cell, such as h8. Five or more
            in a row win: across, down or diagonally.
            """;

    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {5, 50, 500, 10_000, 300_000};

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(Launcher.chooseLevel("Gomoku", args), System.nanoTime()));
    }

    static TerminalGame<Gomoku, Integer> game(int level, long seed) {
        return Launcher.againstEngine(
                Gomoku.START,
                new BoardView(),
                Minimax.builder(new GomokuHeuristics()).seed(seed)::build,
                Limits.nodes(NODES[level - 1]),
                "your lead in points for lines, where an open three has about 50");
    }
}
