package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Score;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * {@link Tactics} with other weights for {@link Ranking}. It is in the example's package so that it can use the real
 * features, which are not public.
 */
public final class TunableTactics implements Knowledge<Bitboard, Integer> {
    private final Tactics tactics = new Tactics();
    private final int[] weights;

    /** Takes the weights in the order of {@link #presentWeights}. */
    public TunableTactics(int[] weights) {
        this.weights = weights.clone();
    }

    /** The weights in Ranking's source, from top to bottom: for each feature the even one, and then the odd one. */
    public static int[] presentWeights() {
        IntStream.Builder seen = IntStream.builder();
        Ranking recorder = new Ranking(Bitboard.start(BoardSize.STANDARD)) {
            @Override
            int weight(int even, int odd) {
                seen.add(even).add(odd);
                return 0;
            }
        };
        recorder.promise(1, 0);
        return seen.build().toArray();
    }

    /** The weighted sum that ranks a legal move. */
    public int promise(Bitboard state, int column) {
        return new Reweighted(state).promise(state.playable() & state.layout.column(column), column);
    }

    @Override
    public List<Integer> candidates(Bitboard state) {
        long cells = state.safeCells();
        if (state.canWinAtOnce() || Long.bitCount(cells) < 2) {
            return tactics.candidates(state);
        }
        Ranking ranking = new Reweighted(state);
        int[] moves = new int[state.size().width() + 4];
        Arrays.fill(moves, Integer.MIN_VALUE);
        int all = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int column = state.layout.columnOf(rest);
            moves[column] = ranking.promise(Long.lowestOneBit(rest), column) << Byte.SIZE | column;
            all |= 1 << column;
        }
        Arrays.sort(moves);
        int best = moves.length - 1;
        return Columns.ledBy(all, moves[best], moves[best - 1], moves[best - 2], moves[best - 3]);
    }

    @Override
    public Score atLeast(Bitboard state) {
        return tactics.atLeast(state);
    }

    @Override
    public Score atMost(Bitboard state) {
        return tactics.atMost(state);
    }

    @Override
    public Optional<ToLongFunction<Bitboard>> key() {
        return tactics.key();
    }

    private final class Reweighted extends Ranking {
        private int next;

        Reweighted(Bitboard state) {
            super(state);
        }

        @Override
        int promise(long stone, int column) {
            next = 0;
            return super.promise(stone, column);
        }

        @Override
        int weight(int even, int odd) {
            next += 2;
            return super.weight(weights[next - 2], weights[next - 1]);
        }
    }
}
