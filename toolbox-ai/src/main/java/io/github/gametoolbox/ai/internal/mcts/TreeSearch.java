package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One Monte Carlo search. Each descent replays a line of the tree from the root, perhaps expands its end, plays the game
 * out, and carries the result and the proven bounds back up. As in alpha-beta, it enters only branches whose bounds
 * leave them a chance to change the score at the root.
 *
 * <p>A move that repeats a position of its own line ends that line as a draw. This is wrong for the positions on the
 * way, but exact for the first of the line: whoever can force better than a draw can do so without a repeat, and whoever
 * can force a repeat can do so for ever. So no branch is shared between lines or kept for another search, and when every
 * move needs a score, the line is taken to begin after that move.
 */
public final class TreeSearch<S, M> {
    /** The weight of the exploration term, squared, for results from -1 to 1 and logarithms to base 2. */
    private static final double EXPLORATION = 1.0;

    private static final int LEAST_PLAYOUTS_PER_MOVE = 100;

    private final Game<S, M> game;
    private final S start;
    private final boolean everyMove;
    private final int capacity;
    private final Budget budget;
    private final SplitMix random;
    private final Playouts<S, M> playouts;
    private final int maxDepth;

    /** Whether a limit other than the depth is there to end the search. */
    private final boolean limited;

    private final TreeNode<M> root = new TreeNode<>(null, 1);
    private int size;
    private boolean full;

    public TreeSearch(Game<S, M> game, S start, boolean everyMove, int capacity, Budget budget, SplitMix random) {
        this.game = game;
        this.start = start;
        this.everyMove = everyMove;
        this.capacity = capacity;
        this.budget = budget;
        this.random = random;
        this.playouts = new Playouts<>(game, budget, random);
        this.maxDepth = Math.min(budget.depth(), Scores.MAX_PLIES);
        this.limited = budget.canRunOut();
    }

    /** Searches for about {@code allowance} more nodes, and says whether the search has ended. */
    public boolean advance(long allowance) {
        long before = budget.nodes();
        try {
            if (root.children.isEmpty()) {
                new Descent().expand(game.moves(start));
                root.refresh();
            }
            while (!isFinished()) {
                if (budget.nodes() - before > allowance) {
                    return false;
                }
                // Playouts favour the good lines, and would take for ever to reach the depth limit in all the others.
                if (new Descent().sample() == maxDepth && !isComplete()) {
                    new Descent().complete();
                }
            }
        } catch (Budget.Spent stopped) {
            root.refresh(); // Its own expansion may have been cut short.
        }
        return true;
    }

    private boolean isFinished() {
        if (everyMove ? root.children.stream().allMatch(TreeNode::isExact) : root.isExact()) {
            return true;
        }
        return (isComplete() && root.visits >= (long) LEAST_PLAYOUTS_PER_MOVE * root.children.size())
                || (full && !limited);
    }

    private boolean isComplete() {
        return everyMove ? root.children.stream().allMatch(child -> child.complete) : root.complete;
    }

    public Answer<M> result() {
        TreeNode<M> best = bestReply(root);
        List<M> line = new ArrayList<>(List.of(best.move()));
        for (TreeNode<M> branch = best; !branch.children.isEmpty(); line.add(branch.move())) {
            branch = bestReply(branch);
        }
        // A proven move proves nothing about the position while another might be better.
        Answer<M> answer = best.answer(line);
        int proof = root.isExact()
                ? Proof.EXACT
                : root.isProven() ? root.answer(line).proof() : Proof.NONE;
        if (!root.isProven() && answer.value() == root.low && root.low > 0) {
            proof = Proof.LOWER;
        }
        return new Answer<>(answer.value(), proof, line);
    }

    public List<Answer<M>> scoredMoves() {
        List<Answer<M>> scored = new ArrayList<>();
        root.children.forEach(child -> scored.add(child.answer(List.of(child.move()))));
        return scored;
    }

    /** Short of a proof, the reply that looks best after allowing for how little it was tried. */
    private TreeNode<M> bestReply(TreeNode<M> branch) {
        if (branch.isProven()) {
            return branch.provenReply();
        }
        double unit = playouts.unit();
        Comparator<TreeNode<M>> bySafeWorth =
                Comparator.comparingDouble(child -> child.worth(unit, -2 / Math.sqrt(child.visits + 1.0)));
        return Collections.max(branch.children, bySafeWorth.thenComparingInt(child -> child.low));
    }

    /** One walk from the root to a leaf and back. */
    private final class Descent {
        private final List<TreeNode<M>> path = new ArrayList<>(List.of(root));
        private final List<S> unhashed = new ArrayList<>();
        private final Set<S> earlier = new HashSet<>();
        private TreeNode<M> branch = root;
        private S state = start;

        /** The scores that still matter, for the side to move in {@link #state}. */
        private int alpha = everyMove ? -Scores.INFINITY : root.low;

        private int beta = everyMove ? Scores.INFINITY : root.high;

        Descent() {
            if (!everyMove) {
                unhashed.add(start);
            }
        }

        private int ply() {
            return path.size() - 1;
        }

        /** Follows the most promising line and plays one game out from its end. Gives the length of the line. */
        int sample() {
            while (!branch.children.isEmpty()) {
                enter(mostPromising());
            }
            if (branch.visits >= visitsBeforeExpanding()) {
                grow();
            }
            backUpBounds(); // Before the playout, which a limit may cut short.
            int result = branch.isExact() ? branch.low : playOut();
            for (int i = ply(); i > 0; i--) {
                result = path.get(i).record(result);
                result = path.get(i - 1).keepsTurn ? result : -result;
            }
            root.record(result);
            return ply();
        }

        private int playOut() {
            int result = playouts.play(state, game.side(state), ply());
            return branch.keepsTurn ? result : -result;
        }

        /** Expands a leaf that the depth limit still calls for, without a playout. */
        void complete() {
            while (!branch.children.isEmpty()) {
                TreeNode<M> next = firstIncomplete();
                if (next == null) {
                    branch.complete = true;
                    break;
                }
                enter(next);
            }
            if (branch.children.isEmpty()) {
                grow();
            }
            backUpBounds();
        }

        /** A search that may go on for long saves its last room for the lines that it visits most. */
        private double visitsBeforeExpanding() {
            int crowding = limited ? capacity / Math.max(1, capacity - size) : 1;
            return (double) crowding * crowding;
        }

        private boolean matters(TreeNode<M> child) {
            return child.high > alpha && !child.isExact();
        }

        private @Nullable TreeNode<M> firstIncomplete() {
            for (TreeNode<M> child : branch.children) {
                if (matters(child) && !child.complete) {
                    return child;
                }
            }
            return null;
        }

        private TreeNode<M> mostPromising() {
            // Once the winner is known only the distance is open, and playouts say nothing about that.
            boolean evenly = branch.isProven() || (everyMove && ply() == 0);
            double unit = playouts.unit();
            // A logarithm by counting bits is close enough, and the same on every platform.
            double exploration = EXPLORATION * (Long.SIZE - Long.numberOfLeadingZeros(branch.visits));
            TreeNode<M> best = null;
            double bestUrgency = 0;
            for (TreeNode<M> child : branch.children) {
                if (matters(child)) {
                    double urgency = urgency(child, evenly, unit, exploration);
                    if (best == null || urgency > bestUrgency) {
                        best = child;
                        bestUrgency = urgency;
                    }
                }
            }
            return Objects.requireNonNull(best, "an open branch has an open reply");
        }

        private double urgency(TreeNode<M> child, boolean evenly, double unit, double exploration) {
            if (evenly) {
                return (child.isProven() ? 0 : 1) + 1 / (child.visits + 2.0);
            }
            return child.visits == 0 ? Double.MAX_VALUE : child.worth(unit, 0) + Math.sqrt(exploration / child.visits);
        }

        private void enter(TreeNode<M> child) {
            budget.spend();
            state = game.play(state, child.move());
            int floor = Math.max(alpha, child.low);
            int ceiling = Math.min(beta, child.high);
            alpha = child.keepsTurn ? floor : -ceiling;
            beta = child.keepsTurn ? ceiling : -floor;
            branch = child;
            path.add(child);
            unhashed.add(state);
        }

        /** Expands the leaf if there is room, and goes on through forced moves, where a playout has nothing to teach. */
        private void grow() {
            while (ply() < maxDepth) {
                List<M> moves = game.moves(state);
                if (moves.size() > capacity - size) {
                    full = true;
                    return;
                }
                expand(moves);
                if (moves.size() > 1 || branch.children.get(0).isExact()) {
                    return;
                }
                enter(branch.children.get(0));
            }
        }

        /** Plays every move once, to see which of them end the game. */
        void expand(List<M> moves) {
            int ply = ply() + 1;
            List<TreeNode<M>> children = new ArrayList<>(moves.size());
            for (M move : random.shuffled(moves)) {
                children.add(new TreeNode<>(Contract.given(move, "moves() gave a null move", state), ply));
            }
            branch.children = children;
            size += children.size();
            earlier.addAll(unhashed);
            unhashed.clear();
            int mover = game.side(state);
            for (TreeNode<M> child : children) {
                budget.spend();
                S next = game.play(state, child.move());
                int result = game.result(next, mover, ply);
                if (result != Game.ONGOING) {
                    child.bound(result, result);
                } else if (earlier.contains(next)) {
                    child.bound(0, 0);
                } else {
                    child.keepsTurn = game.side(next) == mover;
                    child.complete = ply == maxDepth;
                    child.bound(-Scores.win(ply + 1), Scores.win(ply + 1));
                }
            }
        }

        private void backUpBounds() {
            for (int i = ply(); i > 0; i--) {
                TreeNode<M> step = path.get(i);
                step.refresh();
                if (step.isExact()) {
                    size -= step.prune();
                }
            }
            root.refresh();
        }
    }
}
