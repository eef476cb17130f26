package io.github.gametoolbox.benchmarks.puzzles;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.ai.tabletop.Solution;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.sokoban.Levels;
import io.github.gametoolbox.gallery.sokoban.PushesNeeded;
import io.github.gametoolbox.gallery.sokoban.Sokoban;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The time of {@link Puzzles} beside that of a hand-written search on the same states. */
@Command(name = "puzzles", description = "Solves puzzles, beside hand-written searches on the same states.")
public final class PuzzlesCommand implements Callable<Integer> {
    enum Puzzle {
        EIGHT,
        SOKOBAN,
        PEGS,
        RUSH_HOUR,
        SUDOKU
    }

    record Race(Supplier<Solution<?>> toolbox, IntSupplier byHand) {}

    private static final String SEVEN_BOXES = """
            #########
            #   #   #
            # $$$   #
            # $...$ #
            # #.#.# #
            # $.@.$ #
            #       #
            #########
            """;

    @Parameters(paramLabel = "PUZZLE", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    List<Puzzle> puzzles = List.of(Puzzle.values());

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "The two take turns, and the fastest round counts (default: 30).")
    int rounds = 30;

    @Option(
            names = "--fifteen",
            description = "Instead solve a 15-puzzle for which A* needs more than a heap of 128 MB.")
    boolean fifteen;

    @Override
    public Integer call() {
        BadCall.requirePositive("--rounds", rounds);
        if (fifteen) {
            long began = System.nanoTime();
            Solution<Integer> solution =
                    Puzzles.shortest(SlidingTiles.of("14ABE907F2D65C83"), SlidingTiles::movesAtLeast, Limits.none());
            System.out.println("The 15-puzzle takes " + solution.moves().size() + " moves, found in "
                    + MarkdownTable.number((System.nanoTime() - began) / 1e9) + " s with a heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB.");
            return solution.isFound() ? 0 : 1;
        }
        MarkdownTable table = new MarkdownTable("Puzzle", "Moves", "Toolbox, ms", "By hand, ms", "Ratio");
        boolean agree = true;
        for (Puzzle puzzle : puzzles) {
            agree &= time(puzzle, table);
        }
        System.out.println("### Puzzles\n\n" + table);
        return agree ? 0 : 1;
    }

    /** Gives whether both found solutions of the same length. */
    private boolean time(Puzzle puzzle, MarkdownTable table) {
        Race race = race(puzzle);
        long toolbox = Long.MAX_VALUE;
        long byHand = Long.MAX_VALUE;
        int moves = 0;
        boolean agree = true;
        for (int round = 0; round < rounds; round++) {
            long began = System.nanoTime();
            moves = race.toolbox.get().moves().size();
            long between = System.nanoTime();
            agree &= moves == race.byHand.getAsInt();
            byHand = Math.min(byHand, System.nanoTime() - between);
            toolbox = Math.min(toolbox, between - began);
        }
        table.row(
                puzzle.name(),
                agree ? String.valueOf(moves) : "WRONG",
                MarkdownTable.number(toolbox / 1e6),
                MarkdownTable.number(byHand / 1e6),
                MarkdownTable.number((double) toolbox / byHand));
        return agree;
    }

    static Race race(Puzzle puzzle) {
        SlidingTiles tiles = SlidingTiles.of("806547231");
        Sokoban level = Levels.parse(SEVEN_BOXES).get(0);
        PushesNeeded pushes = new PushesNeeded(level);
        RushHour jam = new RushHour("..EJJJGGEF..AA.FDKHHI.DK.CI.BB.C.LL.");
        Sudoku sudoku = new Sudoku("230050000000090000000300820054030100300700200008009004060000580001580000000003900");
        return switch (puzzle) {
            case EIGHT ->
                new Race(
                        () -> Puzzles.shortest(tiles, SlidingTiles::movesAtLeast, Limits.none()),
                        () -> ByHand.shortest(tiles, SlidingTiles::movesAtLeast));
            case SOKOBAN ->
                new Race(() -> Puzzles.shortest(level, pushes, Limits.none()), () -> ByHand.shortest(level, pushes));
            case PEGS ->
                new Race(
                        () -> Puzzles.any(Pegs.START, Limits.none()),
                        () -> ByHand.any(Pegs.START, new HashSet<>()::add));
            case RUSH_HOUR -> new Race(() -> Puzzles.shortest(jam, Limits.none()), () -> ByHand.shortest(jam, null));
            // No two lines of a Sudoku meet, so by hand one remembers nothing.
            case SUDOKU -> new Race(() -> Puzzles.any(sudoku, Limits.none()), () -> ByHand.any(sudoku, any -> true));
        };
    }
}
