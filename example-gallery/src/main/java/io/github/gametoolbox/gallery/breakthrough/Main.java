package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.gallery.breakthrough.Breakthrough.Move;
import io.github.gametoolbox.gallery.internal.Launcher;
import io.github.gametoolbox.learn.Model;

/** Starts Breakthrough in the terminal. The level is the argument, or else the property {@code level}. */
public final class Main {
    private static final String RULES = """
            A pawn steps one square forwards, straight or diagonally, and captures only
            diagonally. The first to reach the far row wins. Type a move as c2-d3.
            """;

    /** How many moves the computer may try before it answers, at each level. */
    private static final int[] NODES = {10, 100, 2_000, 50_000, 1_000_000};

    private Main() {}

    public static void main(String[] args) {
        Launcher.play(RULES, game(Launcher.chooseLevel("Breakthrough", args), System.nanoTime()));
    }

    static TerminalGame<Breakthrough, Move> game(int level, long seed) {
        Heuristics<Breakthrough, Move> learnt = Model.heuristics(Learnt.model());
        return Launcher.againstEngine(
                Breakthrough.START,
                new BoardView(),
                MonteCarlo.<Breakthrough, Move>builder().evaluation(learnt).seed(seed)::build,
                Limits.nodes(NODES[level - 1]),
                "your prospects, from -100 (sure to lose) to +100 (sure to win)");
    }
}
