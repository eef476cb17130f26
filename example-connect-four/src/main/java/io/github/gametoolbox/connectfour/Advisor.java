package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Says what each column is worth. A column that can be solved within the limits gets its exact score. Any other gets an
 * estimate, or a bound such as "win in at most 21".
 */
public final class Advisor {
    private static final Limits QUICK_LOOK = Limits.depth(8);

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
        // The best column is far easier to prove than the others, and the book may know it. So a won game stays won.
        Optional<ScoredMove<Integer>> best =
                engine.tryProve(position, limits).map(proof -> new ScoredMove<>(proof.move(), proof.score()));
        return engine.analyze(position, QUICK_LOOK).stream()
                .map(quick -> best.filter(proven -> proven.move().equals(quick.move()))
                        .orElseGet(() -> prove(position, quick, limits)))
                .sorted(Comparator.comparing(ScoredMove<Integer>::score).reversed())
                .toList();
    }

    /** The quick look may prove a win without finding the fastest one, so only an exact score needs no more work. */
    private ScoredMove<Integer> prove(Bitboard position, ScoredMove<Integer> quick, Limits limits) {
        if (quick.score().isExact()) {
            return quick;
        }
        return engine.tryProve(position.play(quick.move()), limits)
                .map(reply -> reply.score().forOpponent().onePlyEarlier())
                .map(exact -> new ScoredMove<>(quick.move(), exact))
                .orElse(quick);
    }
}
