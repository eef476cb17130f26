package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.turns.Appraisal;
import io.github.gametoolbox.ai.internal.turns.Appraiser;
import io.github.gametoolbox.ai.internal.turns.Rules;
import io.github.gametoolbox.ai.internal.turns.TurnView;
import java.util.ArrayList;
import java.util.List;

/** Plain expectimax with deepening. */
public final class Expectimax<S, M> implements Appraiser<S, M> {
    private final Rules<S, M> rules;
    private final Judge<S> judge;
    private boolean exact;

    public Expectimax(Rules<S, M> rules, Judge<S> judge) {
        this.rules = rules;
        this.judge = judge;
    }

    @Override
    public List<Appraisal<M>> appraise(S state, Budget budget) {
        TurnView<M> turn = rules.turn(state);
        List<Appraisal<M>> best = new ArrayList<>();
        turn.moves().forEach(move -> best.add(new Appraisal<>(move, 0, false)));
        try {
            for (int depth = 0; depth < budget.depth() && !best.stream().allMatch(Appraisal::isExact); depth++) {
                List<Appraisal<M>> all = new ArrayList<>();
                for (M move : turn.moves()) {
                    exact = true;
                    double payoff = payoffs(rules.play(state, move), depth, budget)[turn.seat()];
                    all.add(new Appraisal<>(move, payoff, exact));
                }
                best.clear();
                best.addAll(all);
            }
        } catch (Budget.Spent spent) {
            // The last full depth stands.
        }
        best.sort((a, b) -> Double.compare(b.payoff(), a.payoff()));
        return best;
    }

    private double[] payoffs(S state, int depth, Budget budget) {
        budget.spend();
        TurnView<M> turn = rules.turn(state);
        if (turn.isOver()) {
            return turn.payoffs();
        }
        double[] result = new double[rules.seats(state)];
        if (depth == 0) {
            exact = false;
            for (int seat = 0; seat < result.length; seat++) {
                result[seat] = judge.payoff(state, seat);
            }
            return result;
        }
        double total = 0;
        for (M move : turn.moves()) {
            double[] next = payoffs(rules.play(state, move), depth - 1, budget);
            int weight = turn.isChance() ? turn.weight(move) : 1;
            if (turn.isChance()) {
                for (int seat = 0; seat < result.length; seat++) {
                    result[seat] += (next[seat] - result[seat]) * weight / (total + weight);
                }
            } else if (total == 0 || next[turn.seat()] > result[turn.seat()]) {
                result = next;
            }
            total += weight;
        }
        return result;
    }

    @Override
    public void forget() {}
}
