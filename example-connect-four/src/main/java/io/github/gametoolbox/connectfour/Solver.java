package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Arrays;

/**
 * Exact scores in the scale of Pascal Pons's solver: 0 for a draw, and for a win the number of stones that the winner had
 * left, counting the one that it won with. A loss is the negative of the winner's score.
 */
public final class Solver {
    /** The score of a full column. */
    public static final int FULL = -1000;

    private final BoardSize size;
    private final Minimax<Bitboard, Integer> engine;

    /** Throws IllegalArgumentException, with a message for the user, if a setting is out of range. */
    public Solver(BoardSize size, int threads, int tableMegabytes, boolean useBook) {
        this.size = size;
        this.engine = Minimax.builder(useBook ? Tactics.withBook() : new Tactics())
                .threads(threads)
                .tableMegabytes(tableMegabytes)
                .build();
    }

    public int score(Bitboard position) {
        return scale(position, engine.prove(position.requireSize(size)).score());
    }

    /** 1, 0 or -1. */
    public int weakScore(Bitboard position) {
        return engine.winner(position.requireSize(size))
                .map(winner -> winner == position.turn() ? 1 : -1)
                .orElse(0);
    }

    /** The score for each column, or {@link #FULL}. */
    public int[] scores(Bitboard position, boolean weak) {
        int[] scores = new int[size.width()];
        Arrays.fill(scores, FULL);
        if (weak) {
            for (int column : position.requireSize(size).moves()) {
                Bitboard next = position.play(column);
                Outcome outcome = next.outcome();
                scores[column] =
                        !outcome.isOver() ? -weakScore(next) : outcome.winner().isPresent() ? 1 : 0;
            }
        } else {
            for (ScoredMove<Integer> move : engine.analyze(position.requireSize(size), Limits.none())) {
                scores[move.move()] = scale(position, move.score());
            }
        }
        return scores;
    }

    /** The positions visited so far. */
    public long nodes() {
        return engine.totalNodes();
    }

    static int scale(Bitboard position, Score score) {
        if (score.isDraw()) {
            return 0;
        }
        int earlierMoves = position.stones() + score.plies() - 1;
        return (score.isWin() ? 1 : -1) * ((position.size().cells() + 1 - earlierMoves) / 2);
    }
}
