package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.seats.Checks;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The descent in a game with dice, seats or secrets: the information set search of Cowling, Powley and Whitehouse.
 *
 * <p>The planning seat guesses the secrets anew whenever it is to choose, at the root and further down. Otherwise the tree
 * would let it act on a card that was dealt face down on the way, since that deal is a move like any other.
 */
final class TabletopDescent<S, M> extends Descent<M, TabletopNode<M>> {
    /** Higher than between two sides, since most of the spread of the payoffs is luck that no move can change. */
    private static final double EXPLORATION = 1;

    /** Every move of the root needs an estimate, so one descent in so many goes to the move that has had the fewest. */
    private static final int FAIR_SHARE = 4;

    /** A node below a secret takes the room of so many, for the map that finds it. */
    private static final int SECRET_NODE_SIZE = 2;

    private final Rules<S, M> rules;
    private final int planner;
    private final S start;
    private final TurnView<M> firstTurn;
    private final List<TabletopNode<M>> open = new ArrayList<>();
    private S state;
    private TurnView<M> turn;
    private long nodesOfCompleting;

    /** It looks at the true state only to make one guess, and to see that the guess offers the same moves. */
    TabletopDescent(Rules<S, M> rules, S truth, int capacity, Budget budget, SplitMix random) {
        super(
                new Tree<>(new TabletopNode<>(null, TreeNode.CHANCE, MoveSlots.NONE), capacity),
                new MoveMemory<>(new MoveSlots<>(rules.seats(truth), capacity)),
                budget,
                random);
        this.rules = rules;
        this.state = truth;
        this.turn = rules.turn(truth);
        this.planner = turn.seat();
        guess();
        this.start = state;
        this.firstTurn = turn;
        if (rules.hasSecretsFrom(start, planner)) {
            node.markSecret();
        }
        expand();
    }

    private void guess() {
        S guess = rules.guess(state, planner, random.nextLong());
        TurnView<M> guessed = rules.turn(guess);
        List<M> moves = guessed.moves();
        boolean sameMoves =
                moves.equals(turn.moves()) || (moves.size() == turn.moves().size() && moves.containsAll(turn.moves()));
        if (guessed.isChance() || guessed.seat() != planner || !sameMoves) {
            throw Contract.broken(
                    "guess() changed the turn of seat " + planner + ", which can see its own moves. The guess: "
                            + Contract.show(guess),
                    state);
        }
        state = guess;
        turn = guessed;
    }

    @Override
    void rewind() {
        state = start;
        turn = firstTurn;
        if (node.secret) {
            guess();
        }
    }

    @Override
    void follow() {
        play(node.move());
        if (!node.secret && node.children.isEmpty() && !node.isExact()) {
            if (turn.isOver()) {
                node.settleAt(turn.payoffs());
            } else if (!turn.isChance() && rules.hasSecretsFrom(state, turn.seat())) {
                node.markSecret();
            }
            node.complete |= ply() == maxDepth;
        }
        if (node.secret && !turn.isOver() && mover() == planner) {
            guess();
        }
    }

    private void play(M move) {
        budget.spend();
        state = rules.play(state, move);
        turn = rules.turn(state);
    }

    @Override
    List<TabletopNode<M>> openReplies(boolean grow) {
        if (turn.isOver() || node.isExact() || (node.children.isEmpty() && !grow)) {
            return List.of();
        }
        if (node.secret) {
            return offered();
        }
        if (node.children.isEmpty() && tree.hasRoomFor(turn.moves().size())) {
            expand();
        }
        return node.children;
    }

    private void expand() {
        List<TabletopNode<M>> children = new ArrayList<>(turn.moves().size());
        for (M move : turn.moves()) {
            TabletopNode<M> child = newNode(move);
            child.weight = turn.weight(move);
            children.add(child);
        }
        tree.add(children.size());
        if (node.secret) {
            children.forEach(node::add);
        } else {
            node.children = children;
        }
    }

    private TabletopNode<M> newNode(M move) {
        return primed(
                new TabletopNode<>(move, mover(), memory.slot(mover(), Checks.move(move, state))),
                choices().size());
    }

    /** The nodes for the moves of this guess, or for the one outcome that chance draws. None if the room runs out. */
    private List<TabletopNode<M>> offered() {
        open.clear();
        for (M move : turn.isChance() ? List.of(drawn()) : turn.moves()) {
            TabletopNode<M> child = node.child(mover(), move);
            if (child == null) {
                if (!tree.hasRoomFor(SECRET_NODE_SIZE)) {
                    return List.of();
                }
                tree.add(SECRET_NODE_SIZE);
                child = newNode(move);
                node.add(child);
            }
            open.add(child);
        }
        return open;
    }

    private M drawn() {
        return turn.moves().get(turn.draw(random::nextInt));
    }

    @Override
    TabletopNode<M> choose(List<TabletopNode<M>> replies) {
        if (turn.isChance()) {
            return replies.get(node.secret ? 0 : turn.draw(random::nextInt));
        }
        replies.forEach(reply -> reply.offers++);
        if (ply() > 0) {
            return mostUrgent(replies, EXPLORATION);
        }
        List<TabletopNode<M>> unsure = new ArrayList<>(replies);
        unsure.removeIf(TabletopNode::isExact);
        TabletopNode<M> neglected = unsure.get(0);
        for (TabletopNode<M> reply : unsure) {
            neglected = reply.visits < neglected.visits ? reply : neglected;
        }
        return neglected.visits * FAIR_SHARE * replies.size() <= node.visits
                ? neglected
                : mostUrgent(unsure, EXPLORATION);
    }

    @Override
    void settle() {
        for (int i = ply(); i >= 0; i--) {
            path.get(i).refresh();
        }
    }

    /** A line may be endless, so completing lines gets half of the nodes at most. */
    @Override
    boolean hasReachedTheRim() {
        return node.isExact() && !tree.root.complete && 2 * nodesOfCompleting < budget.nodes();
    }

    @Override
    void completeOneLine() {
        long before = budget.nodes();
        super.completeOneLine();
        nodesOfCompleting += budget.nodes() - before;
    }

    @Override
    boolean takeKnownPayoffs() {
        correctPayoffs(node);
        return node.isExact() || takeFinalPayoffs();
    }

    private boolean takeFinalPayoffs() {
        for (int seat = 0; turn.isOver() && seat < payoffs.length; seat++) {
            payoffs[seat] = turn.payoff(seat);
        }
        return turn.isOver();
    }

    /** Endless play pays 0. */
    @Override
    void takeEndlessPayoffs() {
        Arrays.fill(payoffs, 0);
    }

    @Override
    void correctPayoffs(TabletopNode<M> step) {
        if (step.exact != null) {
            System.arraycopy(step.exact, 0, payoffs, 0, payoffs.length);
        }
    }

    @Override
    public int mover() {
        return turn.isChance() ? TreeNode.CHANCE : turn.seat();
    }

    @Override
    public @Nullable M givenMove() {
        return turn.isChance() ? drawn() : null;
    }

    @Override
    public List<M> choices() {
        return turn.moves();
    }

    @Override
    public boolean advance(M move, int length) {
        play(move);
        return takeFinalPayoffs();
    }
}
