package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;

/** What is known about Connect Four beyond its rules. With it, the generic engine solves the game. */
public final class Tactics implements Knowledge<Bitboard, Integer> {
    /** Bounds are asked for at every position, so their scores are made once. The index is the plies; 0 is a draw. */
    private static final Score[] WINS = scores(Score::win);

    private static final Score[] LOSSES = scores(Score::loss);

    private final Function<Bitboard, Optional<ScoredMove<Integer>>> book;

    /** Knowledge without the opening book. */
    public Tactics() {
        this(position -> Optional.empty());
    }

    Tactics(Function<Bitboard, Optional<ScoredMove<Integer>>> book) {
        this.book = book;
    }

    /** Knowledge with the opening book, which covers the standard board. */
    static Tactics withBook() {
        return new Tactics(position -> Book.shipped().find(position));
    }

    private static Score[] scores(IntFunction<Score> inPlies) {
        Score[] scores = new Score[Long.SIZE];
        Arrays.setAll(scores, plies -> plies == 0 ? Score.DRAW : inPlies.apply(plies));
        return scores;
    }

    @Override
    public int evaluate(Bitboard state) {
        return Evaluation.of(state);
    }

    /** A win if there is one, and otherwise only moves that do not lose at once. If all do, any of them will serve. */
    @Override
    public List<Integer> candidates(Bitboard state) {
        long cells = state.canWinAtOnce() ? state.ownThreats & state.playable() : state.safeCells();
        if (cells == 0) {
            long blocks = state.playable() & state.theirThreats;
            cells = Long.lowestOneBit(blocks != 0 ? blocks : state.playable());
        }
        return Ranking.of(state, cells);
    }

    @Override
    public Score atLeast(Bitboard state) {
        if (state.canWinAtOnce()) {
            return WINS[1];
        }
        if (state.safeCells() == 0) {
            return LOSSES[2];
        }
        return Long.bitCount(state.free()) >= 4 ? LOSSES[4] : Score.DRAW;
    }

    @Override
    public Score atMost(Bitboard state) {
        if (state.canWinAtOnce()) {
            return WINS[1];
        }
        if (state.safeCells() == 0) {
            return LOSSES[2];
        }
        int guarantee = FollowUp.guarantee(state);
        if (guarantee != FollowUp.NOTHING) {
            return LOSSES[guarantee];
        }
        int limit = Stalling.limit(state);
        return limit < 0 ? LOSSES[-limit] : WINS[limit];
    }

    @Override
    public Optional<ToLongFunction<Bitboard>> key() {
        return Optional.of(PositionKey::of);
    }

    @Override
    public Optional<ScoredMove<Integer>> bookMove(Bitboard state) {
        return book.apply(state);
    }
}
