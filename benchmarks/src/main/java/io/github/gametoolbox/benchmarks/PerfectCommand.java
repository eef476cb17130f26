package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Level;
import io.github.gametoolbox.connectfour.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How long the level perfect thinks, against an opponent that mixes good moves with random safe ones. */
@Command(name = "perfect", description = "Measures the time for each move of Connect Four's level perfect.")
final class PerfectCommand implements Runnable {
    @Option(names = "--rounds", paramLabel = "N", description = "The two take turns to open (default: 200).")
    int rounds = 200;

    @Override
    public void run() {
        BadCall.requirePositive("--rounds", rounds);
        Series<ConnectFour, Integer> series = Level.PERFECT.series(BoardSize.STANDARD, 1);
        Player<ConnectFour, Integer> opponent = opponent();
        List<Double> millis = new ArrayList<>();
        for (; series.round() <= rounds; series.nextRound()) {
            while (!series.state().outcome().isOver()) {
                if (series.isComputersTurn()) {
                    long start = System.nanoTime();
                    series.play(series.computersMove());
                    millis.add((System.nanoTime() - start) / 1e6);
                } else {
                    series.play(opponent.choose(series.state()));
                }
            }
        }
        Samples samples =
                new Samples(millis.stream().mapToDouble(Double::doubleValue).toArray());
        MarkdownTable table = new MarkdownTable("Rounds", "Lost by perfect", "Moves", "Median", "99th", "Max");
        table.row(
                "" + rounds,
                "" + series.scoreCard().wins(),
                "" + millis.size(),
                MarkdownTable.number(samples.median()),
                MarkdownTable.number(samples.percentile(99)),
                MarkdownTable.number(samples.max()));
        System.out.println("### The level perfect, in milliseconds for a move\n\n" + table);
    }

    private static Player<ConnectFour, Integer> opponent() {
        Random random = new Random(1);
        Player<ConnectFour, Integer> good = Level.MEDIUM.player(1);
        return state -> {
            List<Integer> safe = new Tactics().candidates(Bitboard.of(state));
            return random.nextBoolean() ? good.choose(state) : safe.get(random.nextInt(safe.size()));
        };
    }
}
