package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.connectfour.Advisor;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Level;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Starts Connect Four in the terminal, or the solver. */
@Command(
        name = "connect-four",
        subcommands = {SolveCommand.class, BookCommand.class},
        description = "Play Connect Four against the computer.")
public final class Main implements Runnable {
    private static final String RULES = """
            Take turns to drop a stone into a column, by its number. It falls to the lowest
            free cell. Four of your stones in a row win: across, down or diagonally. A full
            board with no such row is a draw.
            """;

    private static final Limits HINT_PER_COLUMN = Limits.time(Duration.ofSeconds(2));

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the computer's first move of each round. Default: random.")
    private long seed = new Random().nextLong();

    @Option(names = "--level", paramLabel = "NAME", description = "One of ${COMPLETION-CANDIDATES}. Default: medium.")
    private Level level = Level.MEDIUM;

    @Mixin
    private SizeOption board = new SizeOption();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(execute(args));
    }

    static int execute(String... args) {
        // In "--size 4x4 solve" the size would go to the game, and the scores would be those of another board.
        if (List.of(args).contains("solve") && args[0].matches("--(size|level|seed).*")) {
            System.err.println("solve: an option has no effect before the word solve; options go after it");
            return CommandLine.ExitCode.USAGE;
        }
        return new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args);
    }

    @Override
    public void run() {
        Series<ConnectFour, Integer> series;
        try {
            series = level.series(board.size(), seed);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(new CommandLine(this), e.getMessage(), e);
        }
        System.out.println("Connect Four, level " + level + ". You are X, and the computer is O.");
        Advisor advisor = new Advisor(board.size());
        new TerminalGame<>(series, new BoardView())
                .withRules(RULES)
                .withHints(
                        "your lead in points, where a threat has 8 or more",
                        state -> advisor.scoreColumns(state, HINT_PER_COLUMN))
                .play();
    }
}
