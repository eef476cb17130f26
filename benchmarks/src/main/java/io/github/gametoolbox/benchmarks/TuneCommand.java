package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.connectfour.TunableTactics;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the {@link Tuner}, and compares its weights with the present ones on positions that it has not seen. */
@Command(name = "tune", description = "Fits the weights of Connect Four's move order, and prints them.")
final class TuneCommand implements Runnable {
    private static final int REPORTS = 10;

    /** Ranking adds the weights up in 16 bits. */
    private static final int LARGEST_WEIGHT = 2000;

    @Option(names = "--steps", paramLabel = "N", description = "Each solves a position twice (default: 6000).")
    int steps = 6000;

    @Option(names = "--rate", paramLabel = "R", description = "The size of the first step, up to 1 (default: 0.1).")
    double rate = 0.1;

    @Option(
            names = "--from",
            paramLabel = "W",
            split = ",",
            description = "The weights to start from, or one for them all (default: the present ones).")
    int @Nullable [] from;

    @Option(names = "--check", paramLabel = "N", description = "Positions for the comparison (default: 300).")
    int positions = 300;

    @Option(names = "--seed", paramLabel = "N", description = "Picks the positions and the nudges (default: 1).")
    long seed = 1;

    @Override
    public void run() {
        BadCall.requirePositive("--steps", steps);
        BadCall.requirePositive("--check", positions);
        if (!(rate > 0 && rate <= 1)) {
            throw new BadCall("--rate must be above 0 and at most 1, but was " + rate);
        }
        int[] present = TunableTactics.presentWeights();
        Tuner tuner = new Tuner(start(present), seed);
        for (int step = 0; step < steps; step++) {
            if (step % Math.max(1, steps / REPORTS) == 0) {
                System.err.println("step " + step + " of " + steps + ": " + text(tuner.weights()));
            }
            tuner.step(rate * (steps - step) / steps);
        }
        long before = nodes(present);
        long after = nodes(tuner.weights());
        MarkdownTable table = new MarkdownTable("Weights", "Nodes", "Ratio", "In the order of Ranking's source");
        table.row("present", MarkdownTable.number((double) before), MarkdownTable.number(1), text(present));
        table.row(
                "fitted",
                MarkdownTable.number((double) after),
                MarkdownTable.number((double) after / before),
                text(tuner.weights()));
        System.out.println("### Exact scores of " + positions + " other positions\n\n" + table);
    }

    private int[] start(int[] present) {
        int[] given = from == null ? present : from;
        if (given.length != 1 && given.length != present.length) {
            throw new BadCall("--from takes 1 or " + present.length + " weights, but got " + given.length);
        }
        if (Arrays.stream(given).anyMatch(weight -> weight < -LARGEST_WEIGHT || weight > LARGEST_WEIGHT)) {
            throw new BadCall("--from takes weights from -" + LARGEST_WEIGHT + " to " + LARGEST_WEIGHT);
        }
        int[] start = new int[present.length];
        Arrays.setAll(start, i -> given[i % given.length]);
        return start;
    }

    /** The complement of the seed gives other positions than the tuner's. */
    private long nodes(int[] weights) {
        Random random = new Random(~seed);
        return Stream.generate(() -> Tuner.position(random))
                .limit(positions)
                .mapToLong(position -> Tuner.nodes(position, weights, Limits.none()))
                .sum();
    }

    private static String text(int[] weights) {
        return Arrays.stream(weights).mapToObj(String::valueOf).collect(Collectors.joining(","));
    }
}
