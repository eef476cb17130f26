package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.MoveLists;
import java.util.List;

/** Finds out whether the user orders the moves, as opposed to only leaving some out. The engine then keeps that order. */
final class OrderWatch {
    /** Asking costs a second list of moves. So only this many lists are checked, and then one in this many. */
    private static final int SAMPLE = 64;

    private long lists;
    private boolean byUser;

    boolean isOrderedByUser() {
        return byUser;
    }

    /** Notes whether a list from the user is in another order than the rules gave. */
    <S, M> void observe(Game<S, M> game, S state, List<M> moves) {
        if (!byUser && moves.size() > 1 && (++lists <= SAMPLE || lists % SAMPLE == 0)) {
            byUser = !MoveLists.keepsOrder(moves, game.moves(state));
        }
    }
}
