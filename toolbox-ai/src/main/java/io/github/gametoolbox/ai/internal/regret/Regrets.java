package io.github.gametoolbox.ai.internal.regret;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.regret.FlatGame.View;

/**
 * Counterfactual regret minimisation (Zinkevich and others, 2007), with the discounts of Brown and Sandholm (2019).
 *
 * <pre>
 * in each round, for each seat:
 *     find how likely the others and chance make each state, and what it is worth to the seat
 *     add to each move's regret how much more it would have paid than the seat's present mix
 *     mix the moves of each view in proportion to their regrets above 0
 * the answer is the average of all the rounds' mixes, in which the later ones weigh more
 * </pre>
 *
 * <p>As it stands, that stops learning in a view once good players avoid it, and so leaves blunders unpunished. Therefore the
 * others are taken to slip now and then (Selten's trembling hand), and a round never counts for much less in a view than the
 * earlier rounds did there.
 */
public final class Regrets {
    private static final int ROUNDS_WITHOUT_LIMITS = 2_000;

    /** The chance of a slip. It decides only what a seat believes about a view, and never enters a payoff. */
    private static final double SLIP = 1e-6;

    /** The least that a round weighs in a view, as a part of the average round so far. */
    private static final double LEAST_WEIGHT = 0.5;

    /** At first that would slow down the views that matter most, so the average counts so many more rounds of no weight. */
    private static final int EMPTY_ROUNDS = 200;

    /** No state is less likely than this, however many slips lead to it. */
    private static final double LEAST_CHANCE = 1e-200;

    private final FlatGame<?, ?> game;
    private final Budget budget;
    private final double[] even;
    private final double[] mix;
    private final double[] regrets;
    private final double[] sums;

    /** For each slot: this round's regret, how likely its view is in this round, and the weight of all rounds so far. */
    private final double[] fresh;

    private final double[] reached;
    private final double[] weights;

    /** How likely each state is if the seat at hand plays evenly, and if only that seat does not. */
    private final double[] byOthers;

    private final double[] byItself;
    private final double[] values;

    private Regrets(FlatGame<?, ?> game, Budget budget) {
        this.game = game;
        this.budget = budget;
        even = game.evenStrategy();
        mix = even.clone();
        regrets = new double[even.length];
        sums = new double[even.length];
        fresh = new double[even.length];
        reached = new double[even.length];
        weights = new double[even.length];
        byOthers = new double[game.movers.length];
        byItself = new double[game.movers.length];
        values = new double[game.movers.length];
    }

    /** The chance of each slot, when the budget is spent. Following an edge is a node, as if it were played anew. */
    public static double[] minimise(FlatGame<?, ?> game, Budget budget) {
        Regrets search = new Regrets(game, budget);
        try {
            for (long round = 1;
                    !game.views.isEmpty() && (budget.canRunOut() || round <= ROUNDS_WITHOUT_LIMITS);
                    round++) {
                for (int seat = 0; seat < game.seats; seat++) {
                    budget.check();
                    search.findChances(seat);
                    search.addRegrets(seat, (double) round * round);
                    search.mixAnew(seat, round);
                }
            }
        } catch (Budget.Spent spent) {
            // The average so far stands.
        }
        double[] average = search.even.clone();
        game.views.forEach(view -> share(view, search.sums, average));
        return average;
    }

    private void findChances(int seat) {
        System.arraycopy(game.starts, 0, byOthers, 0, byOthers.length);
        System.arraycopy(game.starts, 0, byItself, 0, byItself.length);
        for (int state = 0; state < byOthers.length; state++) {
            byOthers[state] = Math.max(LEAST_CHANCE, byOthers[state]);
            double[] others = game.movers[state] == seat ? even : mix;
            double[] own = game.movers[state] == seat ? mix : even;
            for (int edge = game.firsts[state]; edge < game.firsts[state + 1]; edge++) {
                int slot = game.slots[edge];
                byOthers[game.targets[edge]] += byOthers[state] * (others[slot] + SLIP * even[slot]);
                byItself[game.targets[edge]] += byItself[state] * own[slot];
            }
        }
    }

    private void addRegrets(int seat, double weightOfRound) {
        for (int state = values.length - 1; state >= 0; state--) {
            double value = game.payoffs[seat][state];
            for (int edge = game.firsts[state]; edge < game.firsts[state + 1]; edge++) {
                budget.spend();
                value += mix[game.slots[edge]] * values[game.targets[edge]];
            }
            values[state] = value;
            for (int edge = game.firsts[state]; game.movers[state] == seat && edge < game.firsts[state + 1]; edge++) {
                int slot = game.slots[edge];
                reached[slot] += byOthers[state];
                fresh[slot] += byOthers[state] * (values[game.targets[edge]] - value);
                sums[slot] += weightOfRound * (byItself[state] + SLIP) * mix[slot];
            }
        }
    }

    /** Early regrets come from bad play, so they fade: the negative ones fast, and the others ever more slowly. */
    private void mixAnew(int seat, long round) {
        double power = round * Math.sqrt((double) round);
        double kept = power / (power + 1);
        for (View<?> view : game.views) {
            if (view.seat() == seat) {
                for (int slot = view.first(), end = slot + view.moves().size(); slot < end; slot++) {
                    double weight = Math.max(reached[slot], LEAST_WEIGHT * weights[slot] / (round + EMPTY_ROUNDS));
                    weights[slot] += weight;
                    regrets[slot] += weight * (fresh[slot] / reached[slot]);
                    regrets[slot] *= regrets[slot] > 0 ? kept : 0.5;
                    fresh[slot] = 0;
                    reached[slot] = 0;
                }
                share(view, regrets, mix);
            }
        }
    }

    /** Gives a view's moves chances in proportion to their amounts above 0, or even ones if there are none. */
    private static void share(View<?> view, double[] amounts, double[] chances) {
        int count = view.moves().size();
        double total = 0;
        for (int slot = view.first(); slot < view.first() + count; slot++) {
            total += Math.max(0, amounts[slot]);
        }
        for (int slot = view.first(); slot < view.first() + count; slot++) {
            chances[slot] = total > 0 ? Math.max(0, amounts[slot]) / total : 1.0 / count;
        }
    }
}
