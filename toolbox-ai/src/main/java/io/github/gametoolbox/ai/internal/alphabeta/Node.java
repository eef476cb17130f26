package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state that the search has reached, and what it knows of its score for the side to move there. */
public final class Node<S, M> {
    static final int NOT_EVALUATED = Integer.MIN_VALUE;

    public final S state;

    /** The side that the scores are for. In a finished game, the side that moved last. */
    public final int side;

    /** Proven bounds, from the rules, the knowledge and the table. */
    int low;

    int high;

    /** The index of the move that led here, and the sibling to search after this node. */
    int move;

    public @Nullable Node<S, M> next;

    /** How many plies below it are to be searched. At 0 and below, only noisy moves are. */
    public int depth;

    /** Whether the side to move must answer a threat, and so may not take the evaluation instead. */
    boolean threatened;

    /** The table's key, once {@link #keyed}. */
    public long key;

    public boolean keyed;
    boolean over;

    /** What the game has said of the state, so that it is not asked again when the node is searched again. */
    @Nullable
    List<M> moves;

    int evaluation = NOT_EVALUATED;

    /** The result, once {@link #settle} was called. */
    int score;

    byte proof;

    public Node(S state, int side, int low, int high) {
        this.state = state;
        this.side = side;
        this.low = low;
        this.high = high;
    }

    static <S, M> Node<S, M> finished(S state, int side, int score) {
        Node<S, M> node = new Node<>(state, side, score, score);
        node.over = true;
        node.settle(score, Proof.EXACT);
        return node;
    }

    /** Records a result. It is kept within the proven bounds, and is proven as far as it meets them. */
    public void settle(int found, int foundProof) {
        score = Math.max(low, Math.min(high, found));
        proof = (byte) (foundProof | (score == low ? Proof.LOWER : 0) | (score == high ? Proof.UPPER : 0));
    }

    /**
     * Settles the node if its bounds lie outside the window. A score inside the window is searched even when it is
     * known, because the caller wants the line that leads to it.
     */
    boolean settleByBounds(int alpha, int beta) {
        if (low >= beta) {
            settle(low, Proof.LOWER);
            return true;
        }
        if (high <= alpha) {
            settle(high, Proof.UPPER);
            return true;
        }
        return over;
    }

    /**
     * Takes in a table entry, and settles the node if that is enough for this window.
     *
     * @param trusted whether an estimate in the entry will do for this depth. A proof holds at any.
     */
    public boolean settleByEntry(long entry, boolean trusted, int ply, int alpha, int beta) {
        if (entry == Entry.NONE) {
            return false;
        }
        int stored = Scores.delay(Entry.score(entry), ply);
        if (Proof.has(Entry.proof(entry), Proof.LOWER)) {
            low = Math.max(low, stored);
        }
        if (Proof.has(Entry.proof(entry), Proof.UPPER)) {
            high = Math.min(high, stored);
        }
        if (settleByBounds(alpha, beta)) {
            return true;
        }
        int needed = stored >= beta ? Proof.LOWER : stored <= alpha ? Proof.UPPER : Proof.NONE;
        if (trusted && Proof.has(Entry.bounds(entry), needed) && low <= stored && stored <= high) {
            settle(stored, Proof.NONE);
            return true;
        }
        return false;
    }
}
