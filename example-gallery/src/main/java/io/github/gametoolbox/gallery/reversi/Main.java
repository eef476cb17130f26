package io.github.gametoolbox.gallery.reversi;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.gallery.internal.Launcher;

/** Starts Reversi in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    private static final String RULES = """
            You are X. Put down a disc so that a straight line of O lies between it and
            another X, and that line turns into X. A star marks each such cell: type one,
            such as d3, or pass if there is none. When neither side can play, the one with
            more discs wins.
            """;

    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {5, 100, 2_000, 50_000, 2_000_000};

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(Launcher.chooseLevel("Reversi", args), System.nanoTime()));
    }

    static TerminalGame<Reversi, Integer> game(int level, long seed) {
        return Launcher.againstEngine(
                Reversi.START,
                new BoardView(),
                Minimax.builder(new ReversiHeuristics()).seed(seed)::build,
                Limits.nodes(NODES[level - 1]),
                "your lead in discs");
    }
}
