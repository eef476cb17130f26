package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.alphabeta.GuessMemory;
import io.github.gametoolbox.ai.internal.alphabeta.Guesses;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's heuristics as the selective search sees them. A broken contract becomes a message that shows the state. */
record CheckedGuesses<S extends GameState<S, M>, M>(
        Heuristics<S, M> heuristics, Game<S, M> game, GuessMemory<S, M> memory) implements Guesses<S, M> {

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
