package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.grid.GridPosition;
import java.util.Random;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts Tic-Tac-Toe in the terminal. */
@Command(name = "tictactoe", description = "Play Tic-Tac-Toe against a computer that never loses.")
public final class Main implements Runnable {
    private static final String BOARD_RULES = """
            Take turns to mark a free cell, by its number. Three of your marks in a row
            win: across, down or diagonally. A full board with no such row is a draw.
            """;

    private static final String FIFTEEN_RULES = """
            Take turns to pick a free number from 1 to 9. Any three of yours that sum to 15
            win. If all nine are taken first, it is a draw.
            """;

    private enum Game {
        BOARD,
        SQUARE,
        NUMBERS
    }

    private enum Opponent {
        MINIMAX,
        MAGIC
    }

    @Option(
            names = "--game",
            paramLabel = "board|square|numbers",
            description = "Mark a board, or pick three numbers that sum to 15, with the magic square shown (square)"
                    + " or hidden (numbers). Default: board.")
    private Game game = Game.BOARD;

    @Option(
            names = "--opponent",
            paramLabel = "minimax|magic",
            description =
                    "The computer searches (minimax), or does sums on the magic square (magic). Default: minimax.")
    private Opponent opponent = Opponent.MINIMAX;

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
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true);
    }

    @Override
    public void run() {
        String title = game == Game.BOARD ? "Tic-Tac-Toe." : "Fifteen: any three of your numbers that sum to 15 win.";
        System.out.println(title + " You are X, and the computer is O.");
        terminalGame().play();
    }

    TerminalGame<?, ?> terminalGame() {
        boolean magic = opponent == Opponent.MAGIC;
        if (game == Game.BOARD) {
            Series<TicTacToe, GridPosition> series =
                    new Series<>(TicTacToe.start(), magic ? Computer::magicOnBoard : Computer::searching, seed);
            return new TerminalGame<>(series, new BoardView()).withRules(BOARD_RULES);
        }
        Series<Fifteen, Integer> series =
                new Series<>(Fifteen.start(), magic ? Computer::magic : Computer::searching, seed);
        return new TerminalGame<>(series, new NumbersView(game == Game.SQUARE)).withRules(FIFTEEN_RULES);
    }
}
