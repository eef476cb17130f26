package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the node of a choice by what its seat knows there, which game theory calls an information set. So a seat uses all that
 * it has seen, and chooses alike in all states that look alike to it.
 *
 * <p>Naming a view costs a guess. Where a seat's views hardly ever come again, as with a large hand of cards that is dealt anew
 * for each playout, there is nothing to learn from them, and only a sample is looked up.
 */
final class Views<S, M> {
    /** A view takes the room of so many nodes, for the state that names it. */
    private static final int SIZE = 16;

    private static final int FREE_LOOK_UPS = 8;
    private static final int LOOK_UPS_PER_HIT = 4;
    private static final int CHOICES_PER_SAMPLE = 32;

    private final Rules<S, M> rules;
    private final Tree<TabletopNode<M>> tree;
    private final Map<S, TabletopNode<M>> nodes = new HashMap<>();

    /** How many look-ups each seat has earned. */
    private final double[] credits;

    Views(Rules<S, M> rules, Tree<TabletopNode<M>> tree, int seats) {
        this.rules = rules;
        this.tree = tree;
        this.credits = new double[seats];
    }

    /** The node of the seat to move, if its view was seen before. */
    @Nullable
    TabletopNode<M> find(S state, Turn<M> turn) {
        int seat = turn.seat();
        credits[seat] += 1.0 / CHOICES_PER_SAMPLE;
        if (credits[seat] + FREE_LOOK_UPS < 1) {
            return null;
        }
        S view = rules.view(state, seat);
        Turns.ofGuess(rules, view, state, turn);
        TabletopNode<M> node = nodes.get(view);
        credits[seat] += node == null ? -1 : LOOK_UPS_PER_HIT;
        if (node == null && tree.hasRoomFor(SIZE)) {
            tree.add(SIZE);
            TabletopNode<M> added = TabletopNode.choice();
            added.markSecret();
            nodes.put(view, added);
        }
        return node;
    }
}
