package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game far too large to solve, whose states each own a kilobyte and almost never recur. */
final class BulkyGame implements GameState<BulkyGame, Integer> {
    static final Knowledge<BulkyGame, Integer> EVALUATION = new Knowledge<>() {
        @Override
        public int evaluate(BulkyGame state) {
            return state.hashCode() % 1000;
        }
    };

    private static final List<Integer> MOVES = List.of(1, 2, 3, 4, 5, 6, 7, 8);
    private static final int WORDS = 1024 / Long.BYTES;
    private static final int LENGTH = 60;

    /** A word for each ply so far, scrambled from the one before and the move. */
    private final long[] words;

    private final int ply;

    BulkyGame() {
        this(new long[WORDS], 0);
    }

    private BulkyGame(long[] words, int ply) {
        this.words = words;
        this.ply = ply;
    }

    @Override
    public Side turn() {
        return ply % 2 == 0 ? Side.FIRST : Side.SECOND;
    }

    @Override
    public List<Integer> moves() {
        return MOVES;
    }

    @Override
    public BulkyGame play(Integer move) {
        long[] next = words.clone();
        next[ply + 1] = Long.rotateLeft((words[ply] + move) * 0x9E3779B97F4A7C15L, 29);
        return new BulkyGame(next, ply + 1);
    }

    @Override
    public Outcome outcome() {
        return ply < LENGTH ? Outcome.ONGOING : Outcome.win(words[ply] < 0 ? Side.FIRST : Side.SECOND);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BulkyGame that && ply == that.ply && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(words[ply]);
    }
}
