package io.github.gametoolbox.ai.internal.alphabeta;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells {@link AlphaBeta} which moves to search, in which order, and how deep. {@link FullWidth} leaves nothing out, and
 * {@link Selection} goes by guesses.
 */
interface MovePolicy<S, M> {
    /** Opens the root, with the moves that a probe has named. */
    Frame<S, M> openRoot(Node<S> node, List<M> moves, long entry, int alpha, int beta, int depth);

    /** Opens a node with the moves that are worth a look. */
    Frame<S, M> open(@Nullable Frame<S, M> parent, Node<S> node, long entry, int alpha, int beta, int depth);

    /** Opens a node past the depth limit, with its noisy moves. */
    Frame<S, M> openNoisy(Frame<S, M> parent, Node<S> node, List<M> moves, int alpha, int beta, int depth);

    /** Makes the frame's next move ready to be played. Gives false if neither it nor any later one is worth a look. */
    boolean prepareNextMove(Frame<S, M> frame);

    /** How deep to search the frame's current child. */
    int depthOf(Frame<S, M> frame, Node<S> child);

    /** Whether the node that was last given a depth at this ply must answer a threat, and so may not stand pat. */
    boolean isThreatened(int ply);

    /** Whether to take the frame's current child for a draw without a search. Its key must be known. */
    boolean isLikelyDraw(Frame<S, M> frame, Node<S> child);

    /** A table entry as a node of this depth may use it. */
    long usable(long entry, int depth);

    /** Hears that a frame is done, before its score is taken. */
    void close(Frame<S, M> frame);

    /** Whether a proof that was found at this ply may go into the table. */
    boolean mayStoreProof(int ply);
}
