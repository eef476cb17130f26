package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Game;
import java.util.List;
import java.util.Objects;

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
            byUser = !keepsOrder(moves, game.moves(state));
        }
    }

    private static <M> boolean keepsOrder(List<M> some, List<M> all) {
        int found = 0;
        for (int i = 0; i < all.size() && found < some.size(); i++) {
            found += Objects.equals(some.get(found), all.get(i)) ? 1 : 0;
        }
        return found == some.size();
    }
}
