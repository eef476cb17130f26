package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finishes games with random moves. Of two moves drawn, a seat makes the one that has done better in other playouts
 * (move-average sampling).
 *
 * <p>A playout that passes the horizon is given up, which keeps endless games cheap. The 2nd, 4th, 8th playout and so on
 * may each run twice as far, and any that ends moves the horizon out, so long games are played to their end. If none has
 * ended even so, the game is probably endless, and the horizon is drawn in until one does.
 */
final class Playouts<M> {
    /** The game that a playout moves on. */
    interface Board<M> {
        /** The seat to move, or {@link TreeNode#CHANCE}. */
        int mover();

        /** The move that chance or the user's heuristics choose here, or null if that is left to the playout. */
        @Nullable
        M givenMove();

        List<M> choices();

        /** Makes the playout's move number {@code length}, and says whether the playout ends with it. */
        boolean advance(M move, int length);
    }

    private static final int FIRST_HORIZON = 256;
    private static final int ENDLESS_HORIZON = 8;

    /** By this playout, one has been allowed the longest line. */
    private static final int PATIENCE = 1_024;

    private final MoveMemory<M> memory;
    private final SplitMix random;
    private int longest;
    private long count;
    private boolean hadGivenMoves;

    Playouts(MoveMemory<M> memory, SplitMix random) {
        this.memory = memory;
        this.random = random;
    }

    /** Plays on from a state that is still on, and says whether the playout ended before the horizon. */
    boolean play(Board<M> board) {
        count++;
        long trial = Long.bitCount(count) == 1 ? FIRST_HORIZON * count : 0;
        int horizon = longest == 0 && count > PATIENCE ? ENDLESS_HORIZON : Math.max(FIRST_HORIZON, 2 * longest);
        long limit = Math.min(Scores.MAX_PLIES, Math.max(horizon, trial));
        for (int length = 1; length <= limit; length++) {
            if (board.advance(choose(board), length)) {
                longest = Math.max(longest, length);
                return true;
            }
        }
        return false;
    }

    /** Whether the playouts so far have been nothing but random moves, and so cost less than a step in the tree. */
    boolean arePlain() {
        return count > 0 && !hadGivenMoves && !memory.isTelling();
    }

    M choose(Board<M> board) {
        M given = board.givenMove();
        hadGivenMoves |= given != null;
        if (!memory.isTelling()) {
            return given != null ? given : anyOf(board.choices());
        }
        int seat = board.mover();
        if (given != null) {
            memory.note(memory.slot(seat, given));
            return given;
        }
        List<M> moves = board.choices();
        M move = anyOf(moves);
        int slot = memory.slot(seat, move);
        if (moves.size() > 1) {
            M rival = anyOf(moves);
            int rivalSlot = memory.slot(seat, rival);
            if (memory.mean(rivalSlot, Double.MAX_VALUE) > memory.mean(slot, Double.MAX_VALUE)) {
                move = rival;
                slot = rivalSlot;
            }
        }
        memory.note(slot);
        return move;
    }

    private M anyOf(List<M> moves) {
        return moves.get(random.nextInt(moves.size()));
    }
}
