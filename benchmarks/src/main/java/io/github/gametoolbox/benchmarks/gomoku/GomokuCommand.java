package io.github.gametoolbox.benchmarks.gomoku;

import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Matches of Gomoku at equal nodes. All but the times is the same on every machine. */
@Command(name = "gomoku", description = "Plays Gomoku in the arena: each player against the one named before it.")
public final class GomokuCommand implements Runnable {
    @Parameters(
            paramLabel = "PLAYER",
            description = "Any of ${COMPLETION-CANDIDATES}. By default, both engines play the threat counter.")
    List<Entrant> ladder = List.of();

    @Option(names = "--nodes", paramLabel = "N", description = "For each move (default: 30000).")
    int nodes = 30_000;

    @Option(names = "--games", paramLabel = "N", description = "In each match; an even number (default: 200).")
    int games = 200;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the openings and the players' dice (default: 1).")
    long seed = 1;

    @Override
    public void run() {
        System.out.println("### Gomoku, at " + nodes + " nodes a move\n\n" + table());
    }

    MarkdownTable table() {
        BadCall.requirePositive("--nodes", nodes);
        if (games < 2 || games % 2 != 0) {
            throw new BadCall("--games must be even and at least 2, but was " + games);
        }
        if (ladder.size() == 1) {
            throw new BadCall("Name at least two players, or none");
        }
        MarkdownTable table = new MarkdownTable(
                "Player", "Opponent", "Result, with the 95% interval", "Player's ms a move", "Opponent's");
        if (ladder.isEmpty()) {
            play(Entrant.MINIMAX, Entrant.THREAT_COUNTER, table);
            play(Entrant.MONTE_CARLO, Entrant.THREAT_COUNTER, table);
        }
        for (int step = 1; step < ladder.size(); step++) {
            play(ladder.get(step), ladder.get(step - 1), table);
        }
        return table;
    }

    private void play(Entrant entrant, Entrant other, MarkdownTable table) {
        Timed player = new Timed(entrant.player(nodes, seed + 1));
        Timed opponent = new Timed(other.player(nodes, seed + 2));
        Match match = new Arena<>(Gomoku.START).play(player, opponent, games, seed);
        System.err.println(entrant + " against " + other + ": " + match);
        table.row(entrant.name(), other.name(), match.toString(), player.millisAMove(), opponent.millisAMove());
    }

    private static final class Timed implements Player<Gomoku, Integer> {
        private final Player<Gomoku, Integer> player;
        private long nanos;
        private long moves;

        Timed(Player<Gomoku, Integer> player) {
            this.player = player;
        }

        @Override
        public Integer choose(Gomoku state) {
            long start = System.nanoTime();
            Integer move = player.choose(state);
            nanos += System.nanoTime() - start;
            moves++;
            return move;
        }

        String millisAMove() {
            return MarkdownTable.number(nanos / 1e6 / moves);
        }
    }
}
