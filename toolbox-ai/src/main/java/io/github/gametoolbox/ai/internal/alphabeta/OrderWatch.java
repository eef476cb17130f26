package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Game;
import java.util.List;
import java.util.Objects;

/**
 * Finds out whether the user chooses which candidates come first, as opposed to leaving some out or nudging a few. A search
 * of every move then keeps that order. It may aim at small subtrees, which the history knows nothing of.
 */
final class OrderWatch {
    /** Asking costs a second list of moves. So only this many lists are checked, and then one in this many. */
    private static final int SAMPLE = 64;

    /** If so many lists are those of the rules, the knowledge seems to have no candidates of its own, and that is sample enough. */
    private static final int SAMPLE_OF_EQUAL_LISTS = 4;

    /** The user must have changed the order in one list of so many. */
    private static final int ONE_IN = 4;

    private long lists;
    private long checked;
    private long changed;
    private int sample = SAMPLE_OF_EQUAL_LISTS;

    boolean isOrderedByUser() {
        return changed * ONE_IN > checked;
    }

    /** Notes whether the first half of the candidates is other than the order of the rules would make it. */
    <S, M> void observe(Game<S, M> game, S state, List<M> candidates) {
        boolean due = checked < sample || (!isOrderedByUser() && ++lists % SAMPLE == 0);
        if (due && candidates.size() > 2) {
            checked++;
            List<M> moves = game.moves(state);
            if (!moves.equals(candidates)) {
                sample = SAMPLE;
                changed += keepsTheFirstHalf(moves, candidates) ? 0 : 1;
            }
        }
    }

    private static <M> boolean keepsTheFirstHalf(List<M> moves, List<M> candidates) {
        int matched = 0;
        for (int i = 0; i < moves.size() && matched < candidates.size() / 2; i++) {
            if (candidates.contains(moves.get(i)) && !Objects.equals(moves.get(i), candidates.get(matched++))) {
                return false;
            }
        }
        return true;
    }
}
