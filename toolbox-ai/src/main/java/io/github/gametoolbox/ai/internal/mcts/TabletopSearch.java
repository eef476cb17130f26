package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.expectimax.Sight;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The Monte Carlo planner.
 *
 * <p>Where moves can be undone, playouts say little: they get to the goal after any first move, or after none. A player who
 * followed their luck would go round in circles. So once the search meets a circle, it solves what is in {@link Sight}, and goes
 * for the best of that unless the playouts clearly promise more. If that brings it back to a position, it searches with new dice,
 * so that it does not make the same round for ever.
 */
public final class TabletopSearch<S, M> implements Appraiser<S, M> {
    private static final int CAPACITY = 400_000;

    /** Where a search ends that no limit would end: at so many playouts for each move, or so many nodes. */
    private static final long MOST_PLAYOUTS_PER_MOVE = 10_000;

    private static final long MOST_NODES = 20_000_000;
    private static final long FEW_PLAYOUTS = 4;
    private static final int LONGEST_CIRCLE = 1_000;

    private final @Nullable Judge<S> judge;
    private final long seed;

    /** The seat's views of recent positions from which a search met circles. No true state is kept, so none can shine through. */
    private final Set<S> visited = new HashSet<>();

    private @Nullable S lastView;
    private long returns;

    /** The planner has been at the last view before, or has been walking blindly since it was last at such a one. */
    private boolean isBack;

    /** The last search had hardly a playout to go by, so the order of the moves decided. */
    private boolean wasBlind;

    public TabletopSearch(@Nullable Judge<S> judge, long seed) {
        this.judge = judge;
        this.seed = seed;
    }

    @Override
    public List<Appraisal<M>> appraise(Rules<S, M> rules, S state, Budget budget) {
        S view = rules.view(state, rules.mover(state));
        if (!view.equals(lastView)) {
            lastView = view;
            isBack = visited.contains(view) || (isBack && wasBlind);
            returns += isBack ? 1 : 0;
        }
        return new Call(rules, state, view, budget).run();
    }

    private final class Call {
        private final Rules<S, M> rules;
        private final S view;
        private final Budget budget;
        private final TabletopDescent<S, M> descent;
        private final TabletopNode<M> root;
        private List<Appraisal<M>> inSight = List.of();
        private boolean isSolved;

        Call(Rules<S, M> rules, S state, S view, Budget budget) {
            SplitMix random = new SplitMix(isBack ? seed + SplitMix.mix(returns) : seed);
            TabletopBoard<S, M> board = new TabletopBoard<>(rules, state, budget, random, this::meetCircles);
            this.rules = rules;
            this.view = view;
            this.budget = budget;
            this.descent = new SecretDescent<>(rules, board, judge, CAPACITY, budget, random);
            this.root = descent.tree.root;
            if (isBack) {
                root.children = random.shuffled(root.children); // A short search favours the first moves.
            }
        }

        List<Appraisal<M>> run() {
            try {
                descent.glance();
                while (!root.isExact() && !isSolved && (budget.canRunOut() || !hasSeenEnough())) {
                    descent.run();
                }
            } catch (Budget.Spent stopped) {
                descent.settle();
            }
            wasBlind = descent.spreads[descent.firstTurn.seat()].scale() == 0
                    || root.visits < FEW_PLAYOUTS * root.children.size();
            if (isSolved) {
                return inSight;
            }
            double ceiling = ceiling();
            List<Appraisal<M>> appraisals = new ArrayList<>();
            for (TabletopNode<M> move : root.children) {
                appraisals.add(appraise(move, ceiling));
            }
            // To be asked the same again is no return, unless the move can lead straight back.
            if (descent.board.idleMoves.contains(
                    Appraisal.bestFirst(appraisals).get(0).move())) {
                lastView = null;
            }
            return appraisals;
        }

        private boolean hasSeenEnough() {
            return root.trials() >= MOST_PLAYOUTS_PER_MOVE * root.children.size() || budget.nodes() >= MOST_NODES;
        }

        private void meetCircles() {
            if (visited.size() == LONGEST_CIRCLE) {
                visited.clear();
            }
            visited.add(view);
            inSight = Sight.appraise(rules, descent.start, budget);
            isSolved = !inSight.isEmpty() && inSight.stream().allMatch(Appraisal::isExact);
        }

        /** The best gain in sight, unless there is none or some move's playouts pay more than luck can explain. */
        private double ceiling() {
            double best = inSight.stream().mapToDouble(Appraisal::payoff).max().orElse(0);
            for (TabletopNode<M> move : root.children) {
                double scale = descent.spreads[move.seat].scale();
                double payoff = sampled(move).payoff();
                // Twice the standard error, and two more playouts that never end: the first few may well be all alike.
                double luck = (scale == 0 ? 0 : 2 / scale / Math.sqrt(move.visits + 1.0))
                        + Math.abs(payoff) * (2 / (move.visits + 2.0));
                if (best <= 0 || payoff - (move.isExact() ? 0 : luck) > best) {
                    return Double.POSITIVE_INFINITY;
                }
            }
            return best;
        }

        private Appraisal<M> sampled(TabletopNode<M> move) {
            Spread spread = descent.spreads[move.seat];
            double error = move.isExact() ? 0 : spread.error(move.trials());
            if (move.visits == 0 && !move.isExact()) {
                return new Appraisal<>(move.move(), spread.mean(), false, move.plies).within(error);
            }
            double payoff = judge == null || move.isExact() ? move.mean : move.estimate;
            return new Appraisal<>(move.move(), payoff, move.isExact(), 1 + move.plies).within(error);
        }

        private Appraisal<M> appraise(TabletopNode<M> move, double ceiling) {
            Appraisal<M> sampled = sampled(move);
            if (move.isExact()) {
                return sampled;
            }
            double payoff = Math.min(ceiling, sampled.payoff());
            for (Appraisal<M> seen : inSight) {
                boolean isAsGood = seen.payoff() > 0 && seen.payoff() >= payoff * (1 - Appraisal.ALIKE);
                if (seen.move().equals(move.move()) && (seen.isExact() || isAsGood)) {
                    return seen;
                }
            }
            return payoff < ceiling
                    ? sampled
                    : new Appraisal<>(move.move(), ceiling, false, Double.MAX_VALUE).within(sampled.error());
        }
    }
}
