package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.bluff.BluffCommand;
import io.github.gametoolbox.benchmarks.checkers.CheckersCommand;
import io.github.gametoolbox.benchmarks.family.FamilyCommand;
import io.github.gametoolbox.benchmarks.gomoku.GomokuCommand;
import io.github.gametoolbox.benchmarks.learn.CurveCommand;
import io.github.gametoolbox.benchmarks.learn.LearnCommand;
import io.github.gametoolbox.benchmarks.learn.SpeedCommand;
import io.github.gametoolbox.benchmarks.montecarlo.MonteCarloCommand;
import io.github.gametoolbox.benchmarks.platforms.PlatformsCommand;
import io.github.gametoolbox.benchmarks.puzzles.PuzzlesCommand;
import io.github.gametoolbox.benchmarks.reversi.ReversiCommand;
import io.github.gametoolbox.benchmarks.tabletop.PigCommand;
import io.github.gametoolbox.benchmarks.tabletop.Twenty48Command;
import io.github.gametoolbox.gallery.backgammon.BackgammonCommand;
import io.github.gametoolbox.gallery.backgammon.GnuBackgammonCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point of benchmarks.jar. */
@Command(
        name = "benchmarks",
        description = "Prints Markdown tables on standard output, and its progress on standard error.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:All is well, though a solver may have timed out.",
            "1:A wrong answer or a crash.",
            "2:A wrong call."
        },
        subcommands = {
            AllCommand.class,
            SolveCommand.class,
            LibrariesCommand.class,
            OverrunCommand.class,
            SoakCommand.class,
            PerfectCommand.class,
            StrengthCommand.class,
            CheckersCommand.class,
            GomokuCommand.class,
            ReversiCommand.class,
            PigCommand.class,
            Twenty48Command.class,
            FamilyCommand.class,
            BackgammonCommand.class,
            LearnCommand.class,
            CurveCommand.class,
            SpeedCommand.class,
            GnuBackgammonCommand.class,
            PuzzlesCommand.class,
            BluffCommand.class,
            MonteCarloCommand.class,
            GridCommand.class,
            NodesCommand.class,
            PlatformsCommand.class,
            ThreadsCommand.class,
            PathsCommand.class,
            TilesCommand.class,
            JmhCommand.class,
            TuneCommand.class
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main()).setExecutionExceptionHandler((e, command, parsed) -> {
            if (!(e instanceof BadCall)) {
                throw e;
            }
            command.getErr().println(command.getCommandName() + ": " + e.getMessage());
            return CommandLine.ExitCode.USAGE;
        });
    }
}
