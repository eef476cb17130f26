package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.expectimax.Transpositions.Value;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
 * <p>With a width, a seat considers only so many moves, which it picks by the evaluation. Chance then does not make the last
 * move, since an evaluation before a roll is already the average over that roll.
 *
 * <p>With no evaluation, a line that reaches the horizon is left open, for {@link RandomGames} to judge.
 *
 * <p>The recursion runs on a stack of its own, so a long game cannot overflow the thread's.
 */
final class Lookahead<S, M> {
    /** Nearer to the horizon, searching a state again costs less than remembering it. */
    private static final int LEAST_DEPTH_TO_REMEMBER = 2;

    private final Rules<S, M> rules;
    private final int seats;
    private final int planner;
    private final @Nullable Judge<S> judge;
    private final RandomGames<S, M> games;
    private final int width;
    private final Budget budget;
    private final Transpositions table = new Transpositions();
    private final List<Node> stack = new ArrayList<>();

    /** Every state at the horizon is judged into this, so it must be used up before the next. The end is a move away at least. */
    private final Value judged;

    /** Random games wait until then, so that even the tightest limits take a win in one. */
    private boolean hasSeenEveryMove;

    Lookahead(
            Rules<S, M> rules,
            int planner,
            @Nullable Judge<S> judge,
            RandomGames<S, M> games,
            int width,
            Budget budget) {
        this.rules = rules;
        this.seats = rules.seats();
        this.planner = planner;
        this.judge = judge;
        this.games = games;
        this.width = width;
        this.budget = budget;
        this.judged = new Value(new double[seats], false, 1, judge == null ? 1 : 0);
    }

    /** The value of the state after a move, which counts towards the depth. The answer holds until the next call. */
    Value value(S start, M move, int depth) {
        hasSeenEveryMove = depth > 1;
        Value value = enter(start, move, depth - 1);
        while (value == null || !stack.isEmpty()) {
            Node node = stack.get(stack.size() - 1);
            if (value != null) {
                node.add(value);
            }
            value = searchMoves(node);
        }
        return value;
    }

    /** Goes on with the node on top of the stack. Gives its value, or null once a move has put another node above it. */
    private @Nullable Value searchMoves(Node node) {
        while (node.hasMove()) {
            Value next = enter(node.state, node.move(), node.depth - 1);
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

    /** Gives the next state's value if it takes no search. Otherwise it puts that state on the stack, and gives null. */
    private @Nullable Value enter(S state, M move, int depth) {
        return depth == 0 ? atHorizon(play(state, move)) : open(play(state, move), depth);
    }

    private S play(S state, M move) {
        budget.spend();
        return rules.play(state, move);
    }

    private Value atHorizon(S state) {
        double[] payoffs = rules.payoffs(state);
        if (payoffs != null) {
            return new Value(payoffs, true, 0, 0);
        }
        if (judge != null) {
            judge.judge(state, judged.payoffs);
        } else if (hasSeenEveryMove) {
            games.catchUp();
        }
        return judged;
    }

    private @Nullable Value open(S state, int depth) {
        Value known = depth >= LEAST_DEPTH_TO_REMEMBER ? table.get(new Transpositions.Key(state, depth)) : null;
        if (known != null) {
            return known;
        }
        Turn<M> turn = Turns.open(rules, state);
        if (turn.isOver()) {
            return new Value(turn.payoffs(), true, 0, 0);
        }
        if (width != Integer.MAX_VALUE && depth == 1 && turn.isChance()) {
            return atHorizon(state);
        }
        boolean isTooWide = depth > 1 && !turn.isChance() && turn.moves().size() > width;
        stack.add(new Node(state, turn, isTooWide ? bestFew(state, turn) : turn.moves(), depth));
        return null;
    }

    private List<M> bestFew(S state, Turn<M> turn) {
        double[] glances = turn.moves().stream()
                .mapToDouble(move -> atHorizon(play(state, move)).payoffs[turn.seat()])
                .toArray();
        BitSet best = bestFew(glances, width);
        return IntStream.range(0, glances.length)
                .filter(best::get)
                .mapToObj(turn.moves()::get)
                .collect(Collectors.toList());
    }

    /** The indices of the highest payoffs; the first of equals. */
    static BitSet bestFew(double[] payoffs, int count) {
        BitSet best = new BitSet();
        if (count >= payoffs.length) {
            best.set(0, payoffs.length);
        } else {
            IntStream.range(0, payoffs.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(i -> 0 - payoffs[i]))
                    .limit(count)
                    .forEach(best::set);
        }
        return best;
    }

    /** A state whose moves are being searched, in their order. */
    private final class Node {
        final S state;
        final int depth;
        private final Turn<M> turn;
        private final List<M> moves;
        private final double[] payoffs = new double[seats];
        private final int count;
        private int searched;
        private double totalWeight;
        private double plies;
        private double unfinished;
        private boolean isExact;

        Node(S state, Turn<M> turn, List<M> moves, int depth) {
            this.state = state;
            this.depth = depth;
            this.turn = turn;
            this.moves = moves;
            this.count = moves.size();
            this.isExact = count == turn.moves().size();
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
                double weight = Payoffs.factor(turn.weight(move()));
                totalWeight += weight;
                plies += weight * next.plies;
                unfinished += weight * next.unfinished;
                for (int seat = 0; seat < payoffs.length; seat++) {
                    payoffs[seat] += weight * next.payoffs[seat];
                }
            } else {
                choose(next, turn.seat());
            }
            isExact &= next.isExact;
            searched++;
        }

        /** Of equal moves the planner takes the soonest, and must expect the other seats to take the latest. */
        private void choose(Value next, int seat) {
            double best = payoffs[seat] + unfinished * games.par[seat];
            double offered = next.payoffs[seat] + next.unfinished * games.par[seat];
            boolean isBetter = searched == 0 || offered > best;
            unfinished = isBetter ? next.unfinished : unfinished;
            if (searched > 0 && Appraisal.areAlike(best, offered)) {
                plies = seat == planner ? Math.min(plies, next.plies) : Math.max(plies, next.plies);
            } else if (isBetter) {
                plies = next.plies;
            }
            for (int each = 0; isBetter && each < payoffs.length; each++) {
                payoffs[each] = next.payoffs[each];
            }
        }

        Value value() {
            if (turn.isChance()) {
                plies /= totalWeight;
                unfinished /= totalWeight;
                for (int seat = 0; seat < payoffs.length; seat++) {
                    payoffs[seat] /= totalWeight;
                }
            }
            return new Value(payoffs, isExact, 1 + plies, unfinished);
        }
    }
}
