package io.github.gametoolbox.ai.internal.regret;

import io.github.gametoolbox.ai.internal.graph.Graph;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * The most that one seat can get against a strategy. It remembers all its earlier views and moves, even where the game's states
 * forget them, since a real opponent does.
 */
public final class BestReply {
    private static final int MAX_STEPS = 20_000_000;

    /** The seat's choices in a row, which bounds the recursion. */
    private static final int MAX_CHOICES = 500;

    private final FlatGame<?, ?> game;
    private final double[] strategy;
    private final int seat;
    private long steps;

    private BestReply(FlatGame<?, ?> game, double[] strategy, int seat) {
        this.game = game;
        this.strategy = strategy;
        this.seat = seat;
    }

    /** Empty if the game has too many lines. */
    public static OptionalDouble payoff(FlatGame<?, ?> game, double[] strategy, int seat) {
        NavigableMap<Integer, Double> starts = new TreeMap<>();
        for (int state = 0; state < game.starts.length; state++) {
            add(starts, state, game.starts[state]);
        }
        double payoff = new BestReply(game, strategy, seat).payoff(starts, 0);
        return Double.isNaN(payoff) ? OptionalDouble.empty() : OptionalDouble.of(payoff);
    }

    /** From states that the seat has no way to tell apart so far, each with its chance. NaN once the work is too much. */
    private double payoff(NavigableMap<Integer, Double> states, int choices) {
        // For each view by its first slot, and each of its moves, where that leads.
        Map<Integer, Map<Integer, NavigableMap<Integer, Double>>> views = new TreeMap<>();
        double payoff = 0;
        for (var next = states.pollFirstEntry(); next != null; next = states.pollFirstEntry()) {
            int state = next.getKey();
            steps += game.firsts[state + 1] - game.firsts[state];
            if (steps > MAX_STEPS || choices > MAX_CHOICES) {
                return Double.NaN;
            }
            payoff += game.movers[state] == Graph.NOBODY ? next.getValue() * game.payoffs[seat][state] : 0;
            var moves =
                    game.movers[state] == seat ? views.computeIfAbsent(viewOf(state), any -> new TreeMap<>()) : null;
            for (int edge = game.firsts[state]; edge < game.firsts[state + 1]; edge++) {
                if (moves != null) {
                    add(
                            moves.computeIfAbsent(game.slots[edge], any -> new TreeMap<>()),
                            game.targets[edge],
                            next.getValue());
                } else {
                    add(states, game.targets[edge], next.getValue() * strategy[game.slots[edge]]);
                }
            }
        }
        for (var moves : views.values()) {
            double best = Double.NEGATIVE_INFINITY;
            for (NavigableMap<Integer, Double> after : moves.values()) {
                best = Math.max(best, payoff(after, choices + 1));
                if (Double.isNaN(best)) {
                    return best;
                }
            }
            payoff += best;
        }
        return payoff;
    }

    private int viewOf(int state) {
        int first = Integer.MAX_VALUE;
        for (int edge = game.firsts[state]; edge < game.firsts[state + 1]; edge++) {
            first = Math.min(first, game.slots[edge]);
        }
        return first;
    }

    private static void add(Map<Integer, Double> states, int state, double chance) {
        if (chance > 0) {
            states.merge(state, chance, Double::sum);
        }
    }
}
