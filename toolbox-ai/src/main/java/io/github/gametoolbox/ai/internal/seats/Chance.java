package io.github.gametoolbox.ai.internal.seats;

import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** How chance picks an outcome. Saves depend on what a seed draws, so it must stay as it is. */
public final class Chance {
    private static final int HALF_BITS = 30;

    private Chance() {}

    /** Draws an outcome by weight, and gives its index. {@code below} gives a random number below its argument. */
    public static <M> int draw(Turn<M> chance, IntUnaryOperator below) {
        List<M> outcomes = chance.moves();
        long total = 0;
        for (M outcome : outcomes) {
            total += chance.weight(outcome);
        }
        long ticket = total <= Integer.MAX_VALUE
                ? below.applyAsInt((int) total)
                : (((long) below.applyAsInt(1 << HALF_BITS) << HALF_BITS) + below.applyAsInt(1 << HALF_BITS)) % total;
        int last = outcomes.size() - 1;
        for (int i = 0; i < last; i++) {
            ticket -= chance.weight(outcomes.get(i));
            if (ticket < 0) {
                return i;
            }
        }
        return last;
    }
}
