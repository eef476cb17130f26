package io.github.gametoolbox.ai.internal.alphabeta;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A user's heuristics as the selective search sees them. Nothing that they say may end up in a proof. */
public interface AlphaBetaHeuristics<S, M> {
    /** At least one move. */
    List<M> plausibleMoves(S state);

    int priority(S state, M move);

    boolean isThreatened(S state);

    /** The position with the other side to move, and the game still on; or null. */
    @Nullable
    S pass(S state);

    SelectiveMemory<S, M> memory();
}
