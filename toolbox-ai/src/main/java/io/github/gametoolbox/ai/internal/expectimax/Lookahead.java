package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.expectimax.Transpositions.Value;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Expectimax to a fixed depth, with one payoff for each seat (Luckhardt and Irani's max<sup>n</sup>).
 *
 * <pre>
 * value(state, depth):
 *     if the game is over: its payoffs
 *     if depth is 0:       the evaluation for each seat
 *     if chance moves:     the weighted average of value(play(outcome), depth - 1)
 *     otherwise:           the value(play(move), depth - 1) that pays the seat to move most; the first of equals
 * </pre>
 *
 * <p>The recursion runs on a stack of its own, so a long game cannot overflow the thread's.
 */
final class Lookahead<S, M> {
    /** Nearer to the horizon, searching a state again costs less than remembering it. */
    private static final int LEAST_DEPTH_TO_REMEMBER = 2;

    private final OpenGame<S, M> game;
    private final Judge<S> judge;
    private final Budget budget;
    private final Transpositions table = new Transpositions();
    private final List<Node<S, M>> stack = new ArrayList<>();

    /** Every state at the horizon is judged into this, so it must be used up before the next. */
    private final Value judged;

    Lookahead(OpenGame<S, M> game, Judge<S> judge, Budget budget) {
        this.game = game;
        this.judge = judge;
        this.budget = budget;
        this.judged = new Value(new double[game.seats()], false);
    }

    /** The answer holds until the next call. */
    Value value(S start, int depth) {
        Value value = enter(start, depth);
        while (value == null || !stack.isEmpty()) {
            Node<S, M> node = stack.get(stack.size() - 1);
            if (value != null) {
                node.add(value);
            }
            value = searchMoves(node);
        }
        return value;
    }

    /** Goes on with the node on top of the stack. Gives its value, or null once a move has put another node above it. */
    private @Nullable Value searchMoves(Node<S, M> node) {
        while (node.hasMove()) {
            Value next = enter(game.play(node.state, node.move()), node.depth - 1);
            if (next == null) {
                return null;
            }
            node.add(next);
        }
        stack.remove(stack.size() - 1);
        Value value = node.value();
        if (node.depth >= LEAST_DEPTH_TO_REMEMBER) {
            table.put(new Transpositions.Key(node.state, node.depth), value);
        }
        return value;
    }

    /** Gives the state's value if it takes no search. Otherwise it puts the state on the stack, and gives null. */
    private @Nullable Value enter(S state, int depth) {
        budget.spend();
        return depth == 0 ? atHorizon(state) : open(state, depth);
    }

    private Value atHorizon(S state) {
        TurnView<M> end = game.end(state);
        if (end != null) {
            return new Value(end.payoffs(), true);
        }
        for (int seat = 0; seat < judged.payoffs.length; seat++) {
            judged.payoffs[seat] = judge.payoff(state, seat);
        }
        return judged;
    }

    private @Nullable Value open(S state, int depth) {
        Value known = depth >= LEAST_DEPTH_TO_REMEMBER ? table.get(new Transpositions.Key(state, depth)) : null;
        if (known != null) {
            return known;
        }
        TurnView<M> turn = game.turn(state);
        if (turn.isOver()) {
            return new Value(turn.payoffs(), true);
        }
        stack.add(new Node<>(state, turn, depth, game.seats()));
        return null;
    }

    /** A state whose moves are being searched, in their order. */
    private static final class Node<S, M> {
        final S state;
        final int depth;
        private final TurnView<M> turn;
        private final List<M> moves;
        private final double[] payoffs;
        private final int count;
        private int searched;
        private double totalWeight;
        private boolean isExact = true;

        Node(S state, TurnView<M> turn, int depth, int seats) {
            this.state = state;
            this.depth = depth;
            this.turn = turn;
            this.moves = turn.moves();
            this.count = moves.size();
            this.payoffs = new double[seats];
        }

        boolean hasMove() {
            return searched < count;
        }

        M move() {
            return moves.get(searched);
        }

        /** Takes in what {@link #move} is worth, and goes on to the next. */
        void add(Value next) {
            if (turn.isChance()) {
                double weight = Weights.factor(turn.weight(move()));
                totalWeight += weight;
                for (int seat = 0; seat < payoffs.length; seat++) {
                    payoffs[seat] += weight * next.payoffs[seat];
                }
            } else if (searched == 0 || next.payoffs[turn.seat()] > payoffs[turn.seat()]) {
                System.arraycopy(next.payoffs, 0, payoffs, 0, payoffs.length);
            }
            isExact &= next.isExact;
            searched++;
        }

        Value value() {
            if (turn.isChance()) {
                for (int seat = 0; seat < payoffs.length; seat++) {
                    payoffs[seat] /= totalWeight;
                }
            }
            return new Value(payoffs, isExact);
        }
    }
}
