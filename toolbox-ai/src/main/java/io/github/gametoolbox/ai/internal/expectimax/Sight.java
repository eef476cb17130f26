package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.List;

/**
 * Solves the part of a game that is in sight: the nearest states, as many as a share of the limits can list. All beyond pays 0.
 *
 * <p>Each move is played once, however many lines lead through it. And what is in sight from a state is still in sight after a
 * step towards it, so a player who follows this gets there.
 */
public final class Sight {
    private static final int MOST_MOVES = 500_000;

    private Sight() {}

    /** Appraises every move, or none if the game has secrets or the limits are too tight. */
    public static <S, M> List<Appraisal<M>> appraise(Rules<S, M> rules, S start, Budget budget) {
        StateGraph<S> graph = new StateGraph<>(
                state -> StateGraph.Fork.of(rules, state, Turns.open(rules, state)),
                List.of(start),
                MOST_MOVES,
                MOST_MOVES);
        try {
            // With no opponent every gain in sight can be had, so it is worth half of the rest too.
            if (listForHalf(graph, budget) && rules.seats() == 1) {
                listForHalf(graph, budget);
            }
            if (graph.size() == 0) {
                return List.of();
            }
            graph.cutOff();
            return new Solution<>(rules, graph, budget.half(0)).appraise(start);
        } catch (Turns.Secret | Budget.Spent | Heap.Full inVain) {
            return List.of();
        }
    }

    /** Gives whether it stopped for want of nodes or time. */
    private static boolean listForHalf(StateGraph<?> graph, Budget budget) {
        Budget share = budget.half(Budget.ANY);
        try {
            graph.extend(share, Budget.ANY);
            return false;
        } catch (Budget.Spent spent) {
            return true;
        } finally {
            budget.add(share.nodes());
        }
    }
}
