package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one search leaves to the next: its tree, and what it has learnt about moves and margins. */
public final class Experience<S, M> {
    /** The most nodes spent on finding the new position in the old tree, beside two for each legal move. */
    private static final int LOOK_UP_NODES = 32;

    private final int capacity;
    private MoveMemory<M> memory;
    final PayoffScale scale = new PayoffScale();
    private @Nullable Place<S, M> last;
    private @Nullable M lastMove;

    /** A node of the old tree, with the state that its parent has, and the number of times that the turn has changed. */
    private record Place<S, M>(BoundedNode<M> node, S before, int ply, int changes) {}

    /** Experience for trees of up to {@code capacity} nodes. */
    public Experience(int capacity) {
        this.capacity = capacity;
        this.memory = new MoveMemory<>(new MoveSlots<>(2, capacity));
    }

    Tree<BoundedNode<M>> newTree(int side) {
        return new Tree<>(new BoundedNode<>(null, side, MoveSlots.NONE, 1), capacity);
    }

    /** The memory for a new search. One that has no room for new moves starts again, and so does the tree. */
    MoveMemory<M> memory() {
        if (memory.slots.isFull()) {
            memory = new MoveMemory<>(new MoveSlots<>(2, capacity));
            last = null;
        }
        memory.nextSearch();
        return memory;
    }

    void keep(BoundedNode<M> root, S start, M chosen) {
        last = new Place<>(root, start, 0, 0);
        lastMove = chosen;
    }

    public void dropTree() {
        last = null;
    }

    /** Moves what the old tree has below the new start over to the new tree, whose root has its moves already. */
    void handOver(Question<S, M> question, Tree<BoundedNode<M>> tree, Budget budget) {
        Place<S, M> oldRoot = last;
        last = null;
        Place<S, M> found =
                oldRoot == null ? null : find(oldRoot, question, budget, LOOK_UP_NODES + 2 * tree.root.children.size());
        if (found == null) {
            return;
        }
        BoundedNode<M> old = found.node();
        Map<M, BoundedNode<M>> kept = new HashMap<>();
        old.children.forEach(child -> kept.put(child.move(), child));
        for (BoundedNode<M> child : tree.root.children) {
            BoundedNode<M> twin = kept.get(child.move());
            if (twin != null && !child.isExact()) {
                tree.add(uproot(twin, found.ply()) - 1);
                graft(twin, child);
            }
        }
        tree.root.visits = old.visits;
        if (old.isExact() && !old.provisional && old.children.size() == 1) {
            // The other moves were dropped when it was proven that none of them is better.
            BoundedNode<M> best = old.children.get(0);
            tree.root.capBy(best.move(), Scores.delay(old.keepsTurn ? old.low : -old.low, -found.ply()));
        }
    }

    /** Looks as far as the same side's next turn, along the chosen move first, and then along the most visited ones. */
    private @Nullable Place<S, M> find(Place<S, M> oldRoot, Question<S, M> question, Budget budget, int nodes) {
        Game<S, M> game = question.game();
        Deque<Place<S, M>> waiting = new ArrayDeque<>(List.of(oldRoot));
        for (int left = nodes; left > 0 && !waiting.isEmpty(); left--) {
            Place<S, M> place = waiting.pop();
            S state = place.before();
            if (place.ply() > 0) {
                budget.spend();
                state = game.play(state, place.node().move());
            }
            if (state.equals(question.start())) {
                return place;
            }
            int changes = place.changes() + (place.node().keepsTurn ? 0 : 1);
            List<BoundedNode<M>> children = new ArrayList<>(changes < 2 ? place.node().children : List.of());
            children.removeIf(child -> child.children.isEmpty());
            children.sort(Comparator.comparingLong(
                    child -> place.ply() == 0 && child.move().equals(lastMove) ? Long.MAX_VALUE : child.visits));
            for (BoundedNode<M> child : children) {
                waiting.push(new Place<>(child, state, place.ply() + 1, changes));
            }
        }
        return null;
    }

    /**
     * Makes a subtree fit a root that is {@code plies} further down, and counts its nodes. Bounds that may rest on a
     * repeat are dropped, since the repeated position may no longer be on the line.
     */
    private static <M> int uproot(BoundedNode<M> top, int plies) {
        int count = 0;
        List<BoundedNode<M>> level = List.of(top);
        for (int ply = 1; !level.isEmpty(); ply++) {
            List<BoundedNode<M>> next = new ArrayList<>();
            for (BoundedNode<M> node : level) {
                node.low = Scores.delay(node.low, -plies);
                node.high = Scores.delay(node.high, -plies);
                if (node.provisional) {
                    node.open(ply);
                    node.provisional = false;
                    node.played = false;
                }
                node.complete = node.isExact();
                next.addAll(node.children);
            }
            count += level.size();
            level = next;
        }
        return count;
    }

    private static <M> void graft(BoundedNode<M> from, BoundedNode<M> to) {
        to.children = from.children;
        to.partial = from.partial;
        to.visits = from.visits;
        to.mean = from.mean;
        to.points = from.points;
        to.outlook = from.outlook;
        to.laterVisits = from.laterVisits;
        to.laterMean = from.laterMean;
        to.estimate = from.estimate;
        to.uncertainty = from.uncertainty;
        to.narrow(from.low, from.high);
        to.refresh();
    }
}
