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
 *
 * <p>A full board that nobody has won scores 0. A game that somebody has won has no score.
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
        return isDrawn(position) ? 0 : scale(position, engine.prove(position).score());
    }

    /** 1, 0 or -1. */
    public int weakScore(Bitboard position) {
        if (isDrawn(position)) {
            return 0;
        }
        return engine.winner(position)
                .map(winner -> winner == position.turn() ? 1 : -1)
                .orElse(0);
    }

    /** The score for each column, or {@link #FULL}. */
    public int[] scores(Bitboard position, boolean weak) {
        int[] scores = new int[size.width()];
        Arrays.fill(scores, FULL);
        if (isDrawn(position)) {
            return scores;
        }
        if (weak) {
            for (int column : position.moves()) {
                Bitboard next = position.play(column);
                scores[column] = next.outcome().winner().isPresent() ? 1 : -weakScore(next);
            }
        } else {
            for (ScoredMove<Integer> move : engine.analyze(position, Limits.none())) {
                scores[move.move()] = scale(position, move.score());
            }
        }
        return scores;
    }

    /** The positions visited so far. */
    public long nodes() {
        return engine.totalNodes();
    }

    private boolean isDrawn(Bitboard position) {
        return position.requireSize(size).outcome().equals(Outcome.DRAW);
    }

    static int scale(Bitboard position, Score score) {
        if (score.isDraw()) {
            return 0;
        }
        int earlierMoves = position.stones() + score.plies() - 1;
        return (score.isWin() ? 1 : -1) * ((position.size().cells() + 1 - earlierMoves) / 2);
    }
}
