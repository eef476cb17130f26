package io.github.gametoolbox.benchmarks.peers;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.function.ToIntFunction;

/** The solvers that run as a process of this jar. Each reads moves on standard input, and prints "moves score". */
public enum JavaSolver {
    BITBOARD("toolbox: bitboard, order and key"),
    GAMES_CORE("games-core 0.0.1"),
    MINIMAX4J("minimax4j 1.0.0"),
    AIMA("aima-core 3.0.0"),
    RULES("toolbox: rules only, on Grid2D");

    private final String label;

    JavaSolver(String label) {
        this.label = label;
    }

    /** The name for a table. */
    public String label() {
        return label;
    }

    /** Loads only the library that is asked for, since start-up is on the clock. */
    ToIntFunction<String> create() {
        return switch (this) {
            case BITBOARD -> ToolboxSolvers.onBitboard();
            case GAMES_CORE -> new GamesCoreSolver();
            case MINIMAX4J -> new Minimax4jSolver();
            case AIMA -> new AimaSolver();
            case RULES -> ToolboxSolvers.onGrid();
        };
    }

    /** The one argument is the name of a constant. */
    public static void main(String[] args) throws IOException {
        ToIntFunction<String> solver = valueOf(args[0]).create();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String moves = in.readLine(); moves != null; moves = in.readLine()) {
            System.out.println(moves + " " + solver.applyAsInt(moves));
        }
    }
}
