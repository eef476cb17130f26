package io.github.gametoolbox.ai.internal.graph;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** The states that can be reached from a start, numbered breadth first, with the moves between them. It is listed in steps. */
public final class StateGraph<S> extends Graph {
    /** Who moves in a state, and for each of its moves the next state and the weight. */
    public record Fork<S>(int mover, int moves, IntFunction<S> next, IntUnaryOperator weight) {
        public static <S, M> Fork<S> of(Game<S, M> game, S state) {
            List<M> moves = game.isOver(state) ? List.of() : game.moves(state);
            int mover = moves.isEmpty() ? NOBODY : game.side(state);
            return new Fork<>(mover, moves.size(), i -> game.play(state, moves.get(i)), i -> 1);
        }

        public static <S, M> Fork<S> of(Rules<S, M> rules, S state, Turn<M> turn) {
            List<M> moves = turn.moves();
            int mover = turn.isOver() ? NOBODY : turn.isChance() ? CHANCE : turn.seat();
            return new Fork<>(
                    mover, moves.size(), i -> rules.play(state, moves.get(i)), i -> turn.weight(moves.get(i)));
        }
    }

    /** About what it takes to work through a listed graph. */
    private static final long BYTES_PER_STATE = 48;

    private static final long BYTES_PER_MOVE = 4;

    private final Heap heap = new Heap();
    private final Numbering<S> numbering = new Numbering<>();
    private final Function<S, Fork<S>> game;
    private final int maxStates;
    private long movesLeft;

    /** The starts get the first numbers. */
    public StateGraph(Function<S, Fork<S>> game, List<S> starts, int maxStates, long maxMoves) {
        this.game = game;
        this.maxStates = maxStates;
        this.movesLeft = maxMoves;
        starts.forEach(numbering::add);
    }

    public boolean isComplete() {
        return size() == numbering.size();
    }

    /** Lists more states, for about {@code allowance} nodes. Gives false if they pass a limit, or the heap is short. */
    public boolean extend(Budget budget, long allowance) {
        try {
            for (long start = budget.nodes(); !isComplete() && budget.nodes() - start <= allowance; ) {
                budget.check();
                if (!list(game.apply(state(size())), budget)) {
                    return false;
                }
            }
            return !isComplete() || hasRoomToWork();
        } catch (Heap.Full full) {
            return false;
        }
    }

    /** Ends the listing: the states that are still unlisted get no moves. It throws {@link Heap.Full} if the heap is short. */
    public void cutOff() {
        if (!hasRoomToWork()) {
            throw new Heap.Full();
        }
        while (!isComplete()) {
            add(NOBODY, new int[0], i -> 1);
        }
    }

    private boolean hasRoomToWork() {
        return heap.hasRoomFor(BYTES_PER_STATE * numbering.size() + BYTES_PER_MOVE * first(size()));
    }

    private boolean list(Fork<S> fork, Budget budget) {
        if (fork.moves > movesLeft || !heap.hasRoomBeyond(first(size()))) {
            return false;
        }
        int[] successors = new int[fork.moves];
        for (int i = 0; i < successors.length; i++) {
            budget.spend();
            successors[i] = numbering.add(fork.next.apply(i));
            if (numbering.size() > maxStates) {
                return false;
            }
        }
        movesLeft -= fork.moves;
        add(fork.mover, successors, fork.weight);
        return true;
    }

    public S state(int number) {
        return numbering.state(number);
    }

    /** The state's number, or a negative one if it has not come up. */
    public int numberOf(S state) {
        return numbering.find(state);
    }
}
