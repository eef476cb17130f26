package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.play.TerminalGame;
import java.util.Random;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts Tic-Tac-Toe in the terminal. */
@Command(name = "tictactoe", description = "Play Tic-Tac-Toe against a computer that never loses.")
public final class Main implements Runnable {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the computer's first move of each round. Default: random.")
    private long seed = new Random().nextLong();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }

    @Override
    public void run() {
        System.out.println("Tic-Tac-Toe. You are X, and the computer is O.");
        new TerminalGame<>(Computer.series(seed), new BoardView()).play();
    }
}
