package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBetaHeuristics;
import io.github.gametoolbox.ai.internal.alphabeta.SelectiveMemory;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.Tables;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A user's heuristics as the selective search sees them. A broken contract becomes a message that shows the state. */
record CheckedAlphaBetaHeuristics<S extends GameState<S, M>, M>(
        Heuristics<S, M> heuristics, Game<S, M> game, SelectiveMemory<S, M> memory)
        implements AlphaBetaHeuristics<S, M> {

    static <S extends GameState<S, M>, M> AlphaBetaHeuristics<S, M> of(
            Heuristics<S, M> heuristics, Game<S, M> game, long tableBytes, boolean shared) {
        Table<S> hashTable = Objects.requireNonNull(heuristics.hash(), "hash() gave null")
                .map(hash -> Tables.forEstimates(hash, tableBytes, shared))
                .orElse(null);
        return new CheckedAlphaBetaHeuristics<>(heuristics, game, new SelectiveMemory<>(hashTable));
    }

    @Override
    public List<M> plausibleMoves(S state) {
        List<M> moves = heuristics.plausibleMoves(state);
        if (moves != null && !moves.isEmpty()) {
            return moves;
        }
        List<M> candidates = game.candidates(state);
        Contract.given(moves, "plausibleMoves() gave null", state);
        return candidates;
    }

    @Override
    public int priority(S state, M move) {
        return heuristics.priority(state, move);
    }

    @Override
    public boolean isThreatened(S state) {
        return heuristics.isThreatened(state);
    }

    @Override
    public @Nullable S pass(S state) {
        S passed = Contract.given(heuristics.pass(state), "pass() gave null", state)
                .orElse(null);
        return passed == null || game.isOver(passed) ? null : passed;
    }
}
