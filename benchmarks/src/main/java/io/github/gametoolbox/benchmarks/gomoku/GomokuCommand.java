package io.github.gametoolbox.benchmarks.gomoku;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import io.github.gametoolbox.gallery.gomoku.GomokuHeuristics;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Matches of Gomoku at equal nodes. All but the times is the same on every machine. */
@Command(name = "gomoku", description = "Plays both engines against a threat counter at Gomoku.")
public final class GomokuCommand implements Runnable {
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
        BadCall.requireEvenGames(games);
        MarkdownTable table = new MarkdownTable(
                "Player", "Opponent", "Result, with the 95% interval", "Player's ms a move", "Opponent's");
        play("MINIMAX", Minimax.builder(new GomokuHeuristics()).build(), table);
        play(
                "MONTE_CARLO",
                MonteCarlo.builder(new GomokuHeuristics()).seed(seed + 1).build(),
                table);
        return table;
    }

    private void play(String name, Engine<Gomoku, Integer> engine, MarkdownTable table) {
        Timed player = new Timed(Player.of(engine, Limits.nodes(nodes)));
        Timed opponent = new Timed(new ThreatCounter(seed + 2));
        Match match = new Arena<>(Gomoku.START).play(player, opponent, games, seed);
        System.err.println(name + " against THREAT_COUNTER: " + match);
        table.row(name, "THREAT_COUNTER", match.toString(), player.millisAMove(), opponent.millisAMove());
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
