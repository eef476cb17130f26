package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.BitSet;
import java.util.List;

/** A player who looks one move ahead, and takes the move that a judge likes best. */
record Greedy<S, M>(Playout<S, M> playout, Viewer<S, M> viewer, Judge judge) {
    /** The index of a move, the state after it, and that state's value for the seat that made the move. */
    record Choice<S>(int move, S state, float value) {}

    Choice<S> best(S state, Turn<M> turn) {
        List<M> moves = turn.moves();
        if (playout.rules().hidesFrom(state, turn.seat())) {
            return bestOverGuesses(state, moves, turn.seat());
        }
        Choice<S> best = choice(state, moves, 0, turn.seat());
        for (int i = 1; i < moves.size(); i++) {
            Choice<S> other = choice(state, moves, i, turn.seat());
            best = other.value > best.value ? other : best;
        }
        return best;
    }

    /** The true state would show the card that a move draws. So it is used only once the move has been chosen. */
    private Choice<S> bestOverGuesses(S state, List<M> moves, int seat) {
        float[] means = new float[moves.size()];
        BitSet varying = new BitSet();
        for (int guesses = 1;
                guesses <= (varying.isEmpty() ? Tuning.FEWEST_GUESSES : Tuning.MOST_GUESSES_FOR_A_MOVE);
                guesses++) {
            S guess = playout.rules().guess(state, seat, playout.dice());
            for (int move = 0; move < means.length; move++) {
                if (guesses <= Tuning.FEWEST_GUESSES || varying.get(move)) {
                    float value = choice(guess, moves, move, seat).value;
                    varying.set(move, guesses > 1 && (value != means[move] || varying.get(move)));
                    means[move] += (value - means[move]) / guesses;
                }
            }
        }
        int best = 0;
        for (int move = 1; move < means.length; move++) {
            best = means[move] > means[best] ? move : best;
        }
        // A mean has less luck in it than the true state's value. But guesses know nothing of how well the
        // others have played, so at the end of a game the true payoff counts.
        S next = playout.after(state, moves.get(best));
        return new Choice<>(best, next, playout.payoffs(next) == null ? means[best] : value(next, seat));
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
