package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The descent where there are secrets. Each seat chooses at the node of its {@linkplain Views view}, as in the multiple-observer
 * information set search of Cowling, Powley and Whitehouse.
 *
 * <p>All the planner's guesses hold its own cards, so a seat that learnt from them would come to know those. Such a seat learns
 * only in descents from an imagined start, which wanders through all that anybody might think possible: each is some seat's
 * guess at the one before. These take turns with the others, for as long as those meet a view of such a seat again.
 *
 * <p>A move that shows the planner a secret leads to many views, and pays badly until the planner has learnt what to do in each.
 * A playout through a view that is still young is therefore mostly a lesson, and only in part a trial of the first move.
 */
final class SecretDescent<S, M> extends TabletopDescent<S, M> {
    /** Further down, the playout takes over, which has a way to give up. */
    private static final int MAX_PLIES = 256;

    /** How far an estimate may be off, in the units of exploration. */
    private static final double DOUBT = 0.9;

    private static final double MOST_EXPLORATION = 1.2;
    private static final int STEPS_OF_BONUS = 1_024;

    /** A view is young until it has had so many visits for each of its moves. */
    private static final int VISITS_TO_LEARN = 12;

    /** A choice of so few moves is soon learnt, and makes no lesson. */
    private static final double FEW_MOVES = 3;

    private static final double LEAST_TRIAL = 1.0 / 8;

    private final Views<S, M> views;

    /** The seats that cannot see all that the planner's guesses hold fixed. */
    private final boolean[] isInTheDark;

    /** The seats that have come to a new view in this descent, and so have left the tree. */
    private final boolean[] hasLeft;

    private final long firstGuess;
    private S imagined;
    private boolean imaginesNext;

    /** How far this descent is a trial of its first move. Each young view makes it less, and a wide one much less. */
    private double trial;

    SecretDescent(
            Rules<S, M> rules,
            TabletopBoard<S, M> board,
            @Nullable Judge<S> judge,
            int capacity,
            Budget budget,
            SplitMix random) {
        super(rules, board, judge, capacity, budget, random);
        views = new Views<>(rules, tree, payoffs.length);
        firstGuess = random.nextLong();
        imagined = start;
        hasLeft = new boolean[payoffs.length];
        isInTheDark = new boolean[payoffs.length];
        for (int seat = 0; seat < payoffs.length; seat++) {
            isInTheDark[seat] = seat != firstTurn.seat() && rules.hidesFrom(start, seat);
        }
    }

    /** The n-th visit of every first move gets the same guess. So the moves are compared on the same cards, and luck cancels. */
    @Override
    void follow() {
        if (ply() == 1 && tree.root.secret) {
            board.guess(SplitMix.mix(firstGuess + node.visits));
        }
        super.follow();
    }

    @Override
    void descend() {
        for (int seat = 0; seat < isBarred.length; seat++) {
            isBarred[seat] = isInTheDark[seat] && !imaginesNext;
        }
        if (imaginesNext) {
            imaginesNext = false;
            path.clear();
            node = TabletopNode.choice();
            path.add(node);
            wentInACircle = false;
            imagined = rules.guess(imagined, random.nextInt(payoffs.length), new Dice(random.nextLong()));
            board.setUp(imagined, rules.turn(imagined));
            followViews(true);
        } else {
            super.descend();
            if (node.secret) {
                trial = 1;
                followViews(false);
                float lesson = (float) (1 - Math.max(LEAST_TRIAL, trial));
                path.get(1).lessons += lesson;
                tree.root.lessons += lesson;
            }
        }
    }

    private void followViews(boolean isImagined) {
        Arrays.fill(hasLeft, false);
        int seatsInTheTree = hasLeft.length;
        int lastPly = Math.min(maxDepth, board.played + MAX_PLIES);
        while (seatsInTheTree > 0 && !board.turn.isOver() && board.played < lastPly && !wentInACircle) {
            int seat = board.mover();
            boolean isInTheTree = seat != TreeNode.CHANCE && !hasLeft[seat];
            if (isInTheTree && board.choices().size() > 1 && !chooseAtView()) {
                hasLeft[seat] = true;
                seatsInTheTree = seat == firstTurn.seat() && !isImagined ? 0 : seatsInTheTree - 1;
            } else if (!isInTheTree || board.choices().size() == 1) {
                board.play(playouts.choose(board));
            }
        }
    }

    /** Makes the move that the seat's view calls for, or gives false if nothing is known of that view. */
    private boolean chooseAtView() {
        TabletopNode<M> view = views.find(board.state, board.turn);
        wentInACircle = board.isAtOrigin() || (view != null && board.isBack());
        if (view == null || wentInACircle || path.contains(view)) {
            return false;
        }
        boolean learns = !isBarred[board.mover()];
        imaginesNext |= !learns;
        if (!learns && view.visits == 0) {
            return false;
        }
        int length = path.size();
        node = view;
        path.add(view);
        expand();
        boolean hasMoves = !view.children.isEmpty();
        if (hasMoves) {
            int width = view.children.size();
            if (board.mover() == firstTurn.seat() && view.visits < (long) VISITS_TO_LEARN * width) {
                trial *= Math.min(1, FEW_MOVES / width);
            }
            enter(learns ? toLearnFrom(view) : anyThatMayBeBest(view));
        }
        if (!learns) {
            path.subList(length, path.size()).clear();
            node = path.get(length - 1);
        }
        return hasMoves;
    }

    /**
     * The most urgent move, where the dice scale each one's bonus for exploration. Two seats that both chose by rule could fall
     * into step, so that one seemed to read the other's mind.
     */
    private TabletopNode<M> toLearnFrom(TabletopNode<M> view) {
        // A move that was bad can become good as the others change their play, so each is tried again, ever more
        // rarely.
        if (random.nextInt(1 + 2 * (int) Math.sqrt((double) view.visits)) == 0) {
            return view.children.get(random.nextInt(view.children.size()));
        }
        double scale = spreads[board.mover()].scale();
        double step = bonus(MOST_EXPLORATION) / STEPS_OF_BONUS;
        TabletopNode<M> best = view.children.get(0);
        double bestUrgency = Double.NEGATIVE_INFINITY;
        for (TabletopNode<M> move : view.children) {
            double urgency = move.estimate * scale + random.nextInt(STEPS_OF_BONUS) * step * move.uncertainty;
            if (urgency > bestUrgency) {
                best = move;
                bestUrgency = urgency;
            }
        }
        return best;
    }

    /** Draws one of the moves that are not clearly worse than another, so that a seat with nothing to go by has no favourite. */
    private TabletopNode<M> anyThatMayBeBest(TabletopNode<M> view) {
        double scale = spreads[board.mover()].scale();
        double doubt = bonus(DOUBT);
        double surelyBest = Double.NEGATIVE_INFINITY;
        for (TabletopNode<M> move : view.children) {
            surelyBest = Math.max(surelyBest, move.estimate * scale - doubt * move.uncertainty);
        }
        TabletopNode<M> chosen = view.children.get(0);
        int candidates = 0;
        for (TabletopNode<M> move : view.children) {
            if (move.estimate * scale + doubt * move.uncertainty >= surelyBest && random.nextInt(++candidates) == 0) {
                chosen = move;
            }
        }
        return chosen;
    }
}
