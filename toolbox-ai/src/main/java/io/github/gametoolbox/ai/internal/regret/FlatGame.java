package io.github.gametoolbox.ai.internal.regret;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.Leak;
import io.github.gametoolbox.ai.internal.graph.Components;
import io.github.gametoolbox.ai.internal.graph.Graph;
import io.github.gametoolbox.ai.internal.graph.Ints;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A whole game in arrays, with each state after all that lead to it. Every edge has a slot, where a strategy keeps its chance.
 * The states that look alike to the seat to move share their slots.
 */
public final class FlatGame<S, M> {
    /** What a seat knows at a choice, which game theory calls an information set. Its moves have the slots from {@code first} on. */
    public record View<M>(int seat, List<M> moves, int first) {}

    /** About what these arrays and those of {@link Regrets} take, besides a payoff for each seat. */
    private static final long BYTES_PER_STATE = 48;

    private static final long BYTES_PER_MOVE = 8;
    private static final long BYTES_PER_SLOT = 88;

    /** Every choice is tested for a leak, and in a small game several times, to make about so many tests. */
    private static final int LEAK_TESTS = 1_000;

    final int seats;
    final int[] movers;

    /** A state's edges run from its entry to the next state's. */
    final int[] firsts;

    final int[] targets;
    final int[] slots;

    /** For each state, the chance that the game starts there. */
    final double[] starts;

    /** For each seat and each state that ends the game. */
    final double[][] payoffs;

    final List<View<M>> views = new ArrayList<>();
    private final Map<S, View<M>> viewsByName = new HashMap<>();

    /** The chance of each slot: by weight for the outcomes of chance, and even for a seat's moves. */
    private double[] even = new double[16];

    private int slotCount;
    private int leakTests;

    /**
     * Takes a complete graph, whose first states are the starts and have the given chances.
     *
     * @param settled for the name of a view whose chances are known already, those chances. It then counts as a move of chance.
     */
    public FlatGame(
            Rules<S, M> rules,
            StateGraph<S> graph,
            double[] chancesOfStarts,
            Function<S, @Nullable ToDoubleFunction<M>> settled,
            Budget budget) {
        int size = graph.size();
        seats = rules.seats();
        Heap heap = new Heap();
        heap.requireRoomFor(
                (BYTES_PER_STATE + (long) Double.BYTES * seats) * size + BYTES_PER_MOVE * graph.first(size));
        int[] order = parentsFirst(graph, budget);
        int[] places = new int[size];
        for (int place = 0; place < size; place++) {
            places[order[place]] = place;
        }
        movers = Arrays.stream(order).map(graph::mover).toArray();
        starts = Arrays.stream(order)
                .mapToDouble(state -> state < chancesOfStarts.length ? chancesOfStarts[state] : 0)
                .toArray();
        firsts = new int[size + 1];
        for (int place = 0; place < size; place++) {
            firsts[place + 1] = firsts[place] + graph.end(order[place]) - graph.first(order[place]);
        }
        targets = new int[firsts[size]];
        slots = new int[firsts[size]];
        payoffs = new double[seats][size];
        for (int place = 0; place < size; place++) {
            budget.check();
            for (int edge = firsts[place]; edge < firsts[place + 1]; edge++) {
                targets[edge] = places[graph.target(graph.first(order[place]) + edge - firsts[place])];
            }
            describe(place, graph.state(order[place]), rules, settled);
            heap.requireRoomBeyond(slotCount);
        }
        heap.requireRoomFor(BYTES_PER_SLOT * slotCount + BYTES_PER_STATE / 2 * size);
    }

    private static int[] parentsFirst(StateGraph<?> graph, Budget budget) {
        Ints childrenFirst = new Ints();
        Components.forEach(graph, budget, members -> {
            if (graph.isCircle(members)) {
                throw new IllegalArgumentException(
                        "Equilibrium needs a game that always ends, but this position can come" + " back: "
                                + Contract.show(graph.state(members[0])));
            }
            childrenFirst.add(members[0]);
        });
        int[] order = new int[graph.size()];
        Arrays.setAll(order, place -> childrenFirst.get(order.length - 1 - place));
        return order;
    }

    private void describe(int place, S state, Rules<S, M> rules, Function<S, @Nullable ToDoubleFunction<M>> settled) {
        Turn<M> turn = rules.turn(state);
        List<M> moves = turn.moves();
        if (movers[place] == Graph.NOBODY) {
            double[] end = turn.payoffs();
            for (int seat = 0; seat < seats; seat++) {
                payoffs[seat][place] = end[seat];
            }
        } else if (movers[place] == Graph.CHANCE) {
            double total = moves.stream().mapToDouble(turn::weight).sum();
            addChance(place, moves, move -> turn.weight(move) / total);
        } else {
            S name = rules.view(state, turn.seat());
            List<M> named = Turns.ofGuess(rules, name, state, turn).moves();
            requireNoLeak(state, turn.seat(), rules);
            ToDoubleFunction<M> known = settled.apply(name);
            if (known != null) {
                addChance(place, moves, known);
                return;
            }
            View<M> view = viewsByName.computeIfAbsent(name, any -> addView(turn.seat(), named));
            for (int i = 0; i < moves.size(); i++) {
                M move = moves.get(i);
                slots[firsts[place] + i] = view.first + (move.equals(view.moves.get(i)) ? i : view.moves.indexOf(move));
            }
        }
    }

    /** A guess that leaks gives two names to one view, and the seat would play as if it saw the secret. */
    private void requireNoLeak(S state, int seat, Rules<S, M> rules) {
        for (int test = 0; test <= LEAK_TESTS / movers.length; test++) {
            leakTests++;
            Leak<S> leak = Leak.find(
                    state,
                    seat,
                    leakTests,
                    ~leakTests,
                    (from, seed) -> rules.guess(from, seat, new Dice(seed)),
                    Object::equals);
            if (leak != null) {
                throw Contract.broken(
                        leak.problem() + ". The guesses: " + Contract.show(leak.one()) + " and "
                                + Contract.show(leak.other()),
                        state);
            }
        }
    }

    private void addChance(int place, List<M> moves, ToDoubleFunction<M> chance) {
        movers[place] = Graph.CHANCE;
        for (int i = 0; i < moves.size(); i++) {
            slots[firsts[place] + i] = addSlot(chance.applyAsDouble(moves.get(i)));
        }
    }

    private View<M> addView(int seat, List<M> moves) {
        View<M> view = new View<>(seat, moves, slotCount);
        moves.forEach(move -> addSlot(1.0 / moves.size()));
        views.add(view);
        return view;
    }

    private int addSlot(double chance) {
        even = slotCount < even.length ? even : Arrays.copyOf(even, 2 * slotCount);
        even[slotCount] = chance;
        return slotCount++;
    }

    public Map<S, View<M>> viewsByName() {
        return viewsByName;
    }

    /** A new strategy, in which all moves of a choice are equally likely. */
    double[] evenStrategy() {
        return Arrays.copyOf(even, slotCount);
    }

    /** What a seat gets on average if all play the strategy. */
    public double payoff(int seat, double[] strategy) {
        double[] values = payoffs[seat].clone();
        double payoff = 0;
        for (int state = values.length - 1; state >= 0; state--) {
            for (int edge = firsts[state]; edge < firsts[state + 1]; edge++) {
                values[state] += strategy[slots[edge]] * values[targets[edge]];
            }
            payoff += starts[state] * values[state];
        }
        return payoff;
    }
}
