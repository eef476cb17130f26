package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Comparator;
import java.util.List;

/** Says what each column is worth: proven where the limits allow it, and estimated elsewhere. */
public final class Advisor {
    private static final Limits ESTIMATE = Limits.depth(8);

    private final BoardSize size;
    private final Minimax<Bitboard, Integer> engine =
            Minimax.builder(Tactics.withBook()).build();

    public Advisor(BoardSize size) {
        this.size = size;
    }

    /**
     * The open columns, best first.
     *
     * @param limits the time or nodes for the proof of each column; not a depth
     */
    public List<ScoredMove<Integer>> scoreColumns(ConnectFour state, Limits limits) {
        Bitboard position = Bitboard.of(state).requireSize(size);
        return engine.analyze(position, ESTIMATE).stream()
                .map(estimate -> prove(position, estimate, limits))
                .sorted(Comparator.comparing(ScoredMove<Integer>::score).reversed())
                .toList();
    }

    private ScoredMove<Integer> prove(Bitboard position, ScoredMove<Integer> estimate, Limits limits) {
        Bitboard next = position.play(estimate.move());
        if (next.outcome().isOver()) {
            return estimate;
        }
        return engine.tryProve(next, limits)
                .map(reply -> new ScoredMove<>(estimate.move(), onePlyEarlier(reply.score())))
                .orElse(estimate);
    }

    private static Score onePlyEarlier(Score opponents) {
        if (opponents.isDraw()) {
            return opponents;
        }
        return opponents.isWin() ? Score.loss(opponents.plies() + 1) : Score.win(opponents.plies() + 1);
    }
}
