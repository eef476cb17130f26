package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.benchmarks.plain.Ataxx;
import io.github.gametoolbox.benchmarks.plain.Breakthrough;
import io.github.gametoolbox.benchmarks.plain.Clobber;
import io.github.gametoolbox.benchmarks.plain.Hex;
import io.github.gametoolbox.benchmarks.plain.LinesOfAction;
import io.github.gametoolbox.benchmarks.plain.Material;
import io.github.gametoolbox.benchmarks.plain.Pentago;
import io.github.gametoolbox.benchmarks.plain.Reversi;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.losalamos.LosAlamos;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * What a search node costs in a game that is written plainly. It takes one game, since the JIT treats a library that serves
 * several worse. It uses only what 0.3.0 has, so the jars of any release can go before it on the class path.
 */
@Command(name = "nodes", description = "Times a node of Minimax in a game whose rules are written plainly.")
public final class NodesCommand implements Runnable {
    enum Game {
        ATAXX,
        BREAKTHROUGH,
        CLOBBER,
        HEX,
        LOS_ALAMOS,
        REVERSI,
        LINES_OF_ACTION,
        PENTAGO,
        CHECKERS
    }

    private static final int POSITIONS = 8;
    private static final int PLIES_BETWEEN = 5;
    private static final Limits LIMITS = Limits.nodes(5_000);

    @Parameters(paramLabel = "GAME", description = "One of ${COMPLETION-CANDIDATES}.")
    Game game = Game.ATAXX;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "The CPU time for rounds of the same searches, of which the fastest counts (default: 10).")
    int seconds = 10;

    @Override
    public void run() {
        BadCall.requirePositive("--seconds", seconds);
        MarkdownTable table = switch (game) {
            case ATAXX -> time(Ataxx.START, Ataxx.EVALUATION);
            case BREAKTHROUGH -> time(Breakthrough.START, Breakthrough.EVALUATION);
            case CLOBBER -> time(Clobber.START, Clobber.EVALUATION);
            case HEX -> time(Hex.START, Hex.EVALUATION);
            case LOS_ALAMOS -> time(LosAlamos.START, Material.LOS_ALAMOS);
            case REVERSI -> time(Reversi.START, Reversi.EVALUATION);
            case LINES_OF_ACTION -> time(LinesOfAction.START, LinesOfAction.EVALUATION);
            case PENTAGO -> time(Pentago.START, Pentago.EVALUATION);
            case CHECKERS -> time(Checkers.START, new CheckersHeuristics());
        };
        System.out.println("### Plain rules\n\n" + table);
    }

    private <S extends GameState<S, M>, M> MarkdownTable time(S start, Knowledge<S, M> evaluation) {
        var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<S> positions = NodesCommand.<S, M>positions(start);
        Minimax<S, M> engine = Minimax.builder(evaluation).build();
        long fastest = Long.MAX_VALUE;
        long bytes = 0;
        long nodes = 0;
        for (long spent = 0; spent < seconds * 1_000_000_000L; ) {
            engine.forget();
            long allocated = thread.getCurrentThreadAllocatedBytes();
            long began = thread.getCurrentThreadCpuTime();
            nodes = positions.stream()
                    .mapToLong(state -> engine.search(state, LIMITS).nodes())
                    .sum();
            long nanos = thread.getCurrentThreadCpuTime() - began;
            bytes = thread.getCurrentThreadAllocatedBytes() - allocated;
            fastest = Math.min(fastest, nanos);
            spent += nanos;
        }
        MarkdownTable table = new MarkdownTable("Game", "Nodes a round", "ns a node", "Bytes a node");
        table.row(game.name(), String.valueOf(nodes), String.valueOf(fastest / nodes), String.valueOf(bytes / nodes));
        return table;
    }

    /** Positions from random play, which starts again when a game ends. */
    private static <S extends GameState<S, M>, M> List<S> positions(S start) {
        Random random = new Random(1);
        List<S> positions = new ArrayList<>();
        S state = start;
        for (int ply = 1; positions.size() < POSITIONS; ply++) {
            List<M> moves = state.moves();
            S next = state.play(moves.get(random.nextInt(moves.size())));
            state = next.outcome().equals(Outcome.ONGOING) ? next : start;
            if (ply % PLIES_BETWEEN == 0) {
                positions.add(state);
            }
        }
        return positions;
    }
}
