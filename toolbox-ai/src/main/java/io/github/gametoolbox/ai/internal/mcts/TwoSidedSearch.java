package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Crew;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One Monte Carlo search of a game for two sides: it sets the root up, repeats the descents, and reads off the answer. */
public final class TwoSidedSearch<S, M> {
    private static final int LEAST_PLAYOUTS_PER_MOVE = 100;

    /** The favourite is checked for a blunder again whenever the search has grown by this part. */
    private static final int CHECK_INTERVAL = 16;

    private final Question<S, M> question;
    private final Experience<S, M> experience;
    private final Budget budget;
    private final SplitMix random;
    private final Crew crew;
    private final Tree<BoundedNode<M>> tree;
    private final BoundedNode<M> root;
    private final BoundedDescent<S, M> descent;
    private final BlunderCheck<S, M> blunders;
    private long nextCheck;

    public TwoSidedSearch(
            Question<S, M> question, Experience<S, M> experience, Crew crew, Budget budget, SplitMix random) {
        this.question = question;
        this.experience = experience;
        this.crew = crew;
        this.budget = budget;
        this.random = random;
        this.tree = experience.newTree(question.game().side(question.start()));
        this.root = tree.root;
        this.descent = newDescent(experience.memory(), experience.scale, budget, random);
        this.blunders = new BlunderCheck<>(question, tree, budget);
    }

    private BoundedDescent<S, M> newDescent(MoveMemory<M> memory, PayoffScale scale, Budget own, SplitMix dice) {
        return question.heuristics().needsPlayouts()
                ? new BoundedDescent<>(question, tree, memory, scale, own, dice)
                : new JudgedDescent<>(question, tree, memory, scale, own, dice);
    }

    /** Searches for about {@code allowance} more nodes, and says whether the search has ended. */
    public boolean advance(long allowance) {
        long end = budget.nodes() + allowance;
        try {
            if (root.children.isEmpty()) {
                begin();
            }
            crew.work(budget, end, this::step, this::helper);
            return isFinished();
        } catch (Budget.Spent stopped) {
            descent.settle();
            return true;
        }
    }

    private void begin() {
        Game<S, M> game = question.game();
        S start = question.start();
        List<M> moves = new ArrayList<>(question.everyMove() ? game.moves(start) : game.candidates(start));
        Optional<Game.BookMove<M>> book = game.bookMove(start);
        book.map(Game.BookMove::move).filter(move -> !moves.contains(move)).ifPresent(moves::add);
        descent.expandRoot(moves);
        book.ifPresent(entry -> {
            root.capBy(entry.move(), entry.score());
            root.children.get(0).narrow(entry.score(), entry.score());
        });
        budget.ignoreTheClockFor(moves.size());
        descent.tryReplies();
        descent.settle();
        if (!isFinished()) {
            experience.handOver(question, tree, budget);
            descent.settle();
        }
    }

    private boolean step() {
        if (budget.nodes() >= nextCheck && descent.maxDepth > 1) {
            checkFavourite();
            nextCheck = budget.nodes() + Math.max(budget.nodes() / CHECK_INTERVAL, 8L * root.children.size());
        }
        if (isFinished()) {
            return false;
        }
        descent.run();
        return true;
    }

    private void checkFavourite() {
        for (BoundedNode<M> move = bestReply(root, false); BlunderCheck.isDue(move); move = bestReply(root, false)) {
            blunders.check(move);
        }
    }

    private Runnable helper(Budget own) {
        MoveMemory<M> memory = descent.memory.copy();
        SplitMix dice = new SplitMix(random.nextLong());
        return newDescent(memory, experience.scale.copy(), own, dice)::run;
    }

    private boolean isFinished() {
        boolean everyMove = question.everyMove();
        if (everyMove ? root.children.stream().allMatch(BoundedNode::isExact) : root.isExact()) {
            return true;
        }
        boolean complete = everyMove ? root.children.stream().allMatch(child -> child.complete) : root.complete;
        return (complete && root.visits >= (long) LEAST_PLAYOUTS_PER_MOVE * root.children.size())
                || (tree.isFull() && !budget.canRunOut());
    }

    /** Leaves the tree to the next search, which will most likely start somewhere below the chosen move. */
    public void keepTree(M chosen) {
        experience.keep(root, question.start(), chosen);
    }

    public Answer<M> result() {
        BoundedNode<M> best = bestReply(root, true);
        List<M> line = new ArrayList<>(List.of(best.move()));
        for (BoundedNode<M> node = best; !node.children.isEmpty(); line.add(node.move())) {
            BoundedNode<M> reply = bestReply(node, false);
            if (node.isProven() ? !node.isBorneOutBy(reply) : reply.visits == 0) {
                break;
            }
            node = reply;
        }
        // A proven move proves nothing about the position while another might be better.
        Answer<M> answer = best.answer(line);
        int proof = root.isProven() ? root.answer(line).proof() : Proof.NONE;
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

    /**
     * Short of a proof, the reply that looks best after allowing for how little it was tried.
     *
     * @param checked whether a move that has passed the blunder check goes before any that has not
     */
    private BoundedNode<M> bestReply(BoundedNode<M> node, boolean checked) {
        if (node.isProven()) {
            return node.provenReply();
        }
        BoundedNode<M> best = node.children.get(0);
        double bestPayoff = Double.NEGATIVE_INFINITY;
        for (BoundedNode<M> child : node.children) {
            double payoff = cautiousPayoff(child) - (checked && BlunderCheck.isDue(child) ? 10 : 0);
            if (payoff > bestPayoff || (payoff == bestPayoff && child.low > best.low)) {
                best = child;
                bestPayoff = payoff;
            }
        }
        return best;
    }

    private double cautiousPayoff(BoundedNode<M> move) {
        if (Scores.isLoss(move.high)) {
            return -100 - 1.0 / Scores.plies(move.high);
        }
        double payoff = move.visits == 0 ? -4 + move.prior / 8 : move.mean - 2 / Math.sqrt((double) move.visits);
        PayoffScale scale = experience.scale;
        payoff = Math.min(scale.of(move.high), payoff);
        return Scores.isLoss(move.low) ? payoff : Math.max(scale.of(move.low), payoff);
    }
}
