package io.github.gametoolbox.ai.internal.puzzle;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.function.ToIntFunction;

/** The puzzle of one search, with its bound and its limits. It refuses a game that is no puzzle. */
public final class Puzzle<S, M> {
    /** The length of a solution through a state that the bound gives up. */
    static final long NEVER = Long.MAX_VALUE;

    final S start;
    final Budget budget;
    private final Rules<S, M> rules;
    private final ToIntFunction<? super S> bound;

    public Puzzle(Rules<S, M> rules, S start, ToIntFunction<? super S> bound, Budget budget) {
        if (rules.seats() != 1) {
            throw new IllegalArgumentException("A puzzle has one seat, but this game has " + rules.seats()
                    + ". Use a Planner for it. The state: " + Contract.show(start));
        }
        this.rules = rules;
        this.start = start;
        this.bound = bound;
        this.budget = budget;
    }

    Turn<M> turn(S state) {
        Turn<M> turn = Turns.open(rules, state);
        if (turn.isChance()) {
            throw new IllegalArgumentException(
                    "A puzzle has no chance, so use a Planner for this game. Chance moves in: " + Contract.show(state));
        }
        return turn;
    }

    static boolean isSolved(Turn<?> turn) {
        return turn.isOver() && turn.payoffs()[0] > 0;
    }

    S play(S state, M move) {
        budget.spend();
        return rules.play(state, move);
    }

    /** The length of any solution that leads through a state which is so many moves from the start, or {@link #NEVER}. */
    long atLeast(S state, int moves) {
        int left = bound.applyAsInt(state);
        return left == Integer.MAX_VALUE ? NEVER : (long) moves + Math.max(0, left);
    }

    /** The most moves that a solution may have. */
    long maxMoves() {
        return budget.depth() == Budget.ANY_DEPTH ? Long.MAX_VALUE : budget.depth();
    }

    /** Holds the bound against the states of a solution, from the start to the solved one. */
    void checkBound(List<S> line) {
        for (int left = 0; left < line.size(); left++) {
            S state = line.get(line.size() - 1 - left);
            if (bound.applyAsInt(state) > left) {
                throw Contract.broken(
                        "The bound gave " + bound.applyAsInt(state) + ", but the puzzle can be solved in " + left
                                + (left == 1 ? " move" : " moves")
                                + ". It must never be more than the moves still needed",
                        state);
            }
        }
    }
}
