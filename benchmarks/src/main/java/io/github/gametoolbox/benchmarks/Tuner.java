package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.TunableTactics;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Fits the weights of Connect Four's move order by SPSA (simultaneous perturbation stochastic approximation).
 *
 * <p>A step nudges every weight up or down at random, and solves one position. It solves it again with the opposite nudges,
 * and moves the weights towards the side that took fewer nodes. One step says little, but the noise cancels out.
 */
final class Tuner {
    private static final int FEWEST_STONES = 10;
    private static final int MOST_STONES = 17;

    /** A step gives up here, since one hard position would cost as much as hundreds of others and teach no more. */
    private static final Limits STEP_LIMIT = Limits.nodes(30_000);

    /** How far a nudge of one weight typically shifts one move's promise against another's. */
    private static final double SHIFT = 15;

    private static final double LARGEST_NUDGE = 100;

    private final double[] weights;
    private final double[] nudgeSizes;
    private final Random random;

    Tuner(int[] start, long seed) {
        this.weights = Arrays.stream(start).asDoubleStream().toArray();
        this.random = new Random(seed);
        // Most of a search's nodes have about this many stones.
        List<Bitboard> sample = RandomPositions.generate(500, 24, seed).stream()
                .map(Tuner::after)
                .toList();
        this.nudgeSizes = IntStream.range(0, start.length)
                .mapToDouble(i -> nudgeSize(i / 2, sample))
                .toArray();
    }

    /** A feature that seldom tells two moves apart needs a large weight to matter, and so a large nudge. */
    private double nudgeSize(int feature, List<Bitboard> sample) {
        int[] alone = new int[weights.length];
        Arrays.fill(alone, 2 * feature, 2 * feature + 2, 1);
        TunableTactics counter = new TunableTactics(alone);
        double squares = 0;
        for (Bitboard position : sample) {
            List<Integer> moves = position.moves();
            int one = counter.promise(position, moves.get(random.nextInt(moves.size())));
            int other = counter.promise(position, moves.get(random.nextInt(moves.size())));
            squares += (one - other) * (one - other);
        }
        return Math.min(LARGEST_NUDGE, SHIFT / Math.sqrt(squares / sample.size()));
    }

    int[] weights() {
        return nudged(new double[weights.length], 0);
    }

    /** Moves each weight by up to {@code rate} times its nudge. */
    void step(double rate) {
        Bitboard position = position(random);
        double[] nudges = Arrays.stream(nudgeSizes)
                .map(size -> random.nextBoolean() ? size : -size)
                .toArray();
        double with = nodes(position, nudged(nudges, 1), STEP_LIMIT);
        double against = nodes(position, nudged(nudges, -1), STEP_LIMIT);
        double gain = (against - with) / (against + with);
        Arrays.setAll(weights, i -> weights[i] + rate * gain * nudges[i]);
    }

    private int[] nudged(double[] nudges, int direction) {
        int[] rounded = new int[weights.length];
        Arrays.setAll(rounded, i -> (int) Math.round(weights[i] + direction * nudges[i]));
        return rounded;
    }

    /** A position from a random game of 10 to 17 stones. */
    static Bitboard position(Random random) {
        int stones = random.nextInt(FEWEST_STONES, MOST_STONES + 1);
        return after(RandomPositions.generate(1, stones, random.nextLong()).get(0));
    }

    private static Bitboard after(String moves) {
        Bitboard position = Bitboard.start(BoardSize.STANDARD);
        for (int i = 0; i < moves.length(); i++) {
            position = position.play(moves.charAt(i) - '1');
        }
        return position;
    }

    /** The nodes that a new engine takes for the exact score, or until the limit. */
    static long nodes(Bitboard position, int[] weights, Limits limits) {
        Minimax<Bitboard, Integer> engine =
                Minimax.builder(new TunableTactics(weights)).build();
        engine.tryProve(position, limits);
        return engine.totalNodes();
    }
}
