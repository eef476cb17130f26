package io.github.gametoolbox.ai.internal;

import java.util.List;
import java.util.Objects;

/** Compares a user's list of moves with the one that the rules give. */
public final class MoveLists {
    private MoveLists() {}

    /** Whether {@code some} only leaves moves out of {@code all}, and has the rest in the same order. */
    public static <M> boolean keepsOrder(List<M> some, List<M> all) {
        int found = 0;
        for (int i = 0; i < all.size() && found < some.size(); i++) {
            found += Objects.equals(some.get(found), all.get(i)) ? 1 : 0;
        }
        return found == some.size();
    }
}
