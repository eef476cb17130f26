package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;

/** A player who looks one move ahead, and takes the move that a judge likes best. */
record Greedy<S, M>(Playout<S, M> playout, Viewer<S, M> viewer, Judge judge) {
    /** The index of a move, the state after it, and that state's value for the seat that made the move. */
    record Choice<S>(int move, S state, float value) {}

    Choice<S> best(S state, Turn<M> turn) {
        List<M> moves = turn.moves();
        Choice<S> best = choice(state, moves, 0, turn.seat());
        for (int i = 1; i < moves.size(); i++) {
            Choice<S> other = choice(state, moves, i, turn.seat());
            best = other.value > best.value ? other : best;
        }
        return best;
    }

    private Choice<S> choice(S state, List<M> moves, int move, int seat) {
        S next = playout.after(state, moves.get(move));
        return new Choice<>(move, next, value(next, seat));
    }

    float value(S state, int seat) {
        double[] payoffs = playout.payoffs(state);
        return payoffs == null ? guess(state, seat) : viewer.outline().scale().value(payoffs[seat]);
    }

    /** For a game that is still on. */
    float guess(S state, int seat) {
        return viewer.outline().scale().valueOfOutput(judge.output(viewer.view(state, seat), seat));
    }
}
