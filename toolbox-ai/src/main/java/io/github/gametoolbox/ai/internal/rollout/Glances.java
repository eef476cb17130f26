package io.github.gametoolbox.ai.internal.rollout;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each move of a seat is worth at a glance: the evaluation after it, on average over the seat's guesses. One guess would not
 * do, since it would show the card that a move draws.
 */
final class Glances<S, M> {
    final Spread[] worths;

    /** Whether a move has been seen to end the game. */
    final boolean[] ends;

    private final Rules<S, M> rules;
    private final Judge<S> judge;
    private final Budget budget;
    private final S state;
    private final int seat;
    private final List<M> moves;

    Glances(Rules<S, M> rules, Judge<S> judge, Budget budget, S state, Turn<M> turn) {
        this.rules = rules;
        this.judge = judge;
        this.budget = budget;
        this.state = state;
        seat = turn.seat();
        moves = turn.moves();
        ends = new boolean[moves.size()];
        worths = new Spread[moves.size()];
        Arrays.setAll(worths, move -> new Spread());
    }

    /** Tries all moves on the fewest guesses, and on more guesses those that depend on them. */
    void take(int fewest, int most, Dice dice) {
        boolean anyVaries = true;
        for (int guesses = 0; guesses < fewest || (guesses < most && anyVaries); guesses++) {
            S guess = rules.guess(state, seat, dice);
            anyVaries = false;
            for (int move = 0; move < worths.length; move++) {
                if (guesses < fewest || varies(move)) {
                    add(move, after(guess, move));
                    anyVaries |= varies(move);
                }
            }
        }
    }

    /** The end of a game often turns on the hidden cards, even if the first guesses agree. */
    boolean varies(int move) {
        return ends[move] || worths[move].scale() > 0;
    }

    S after(S guess, int move) {
        budget.spend();
        return rules.play(guess, moves.get(move));
    }

    /** Judges the state after a move, and gives what it is worth. */
    double add(int move, S next) {
        double[] payoffs = rules.payoffs(next);
        double worth = worth(next, payoffs);
        ends[move] |= payoffs != null;
        worths[move].add(worth);
        return worth;
    }

    /** Takes the state's payoffs, which are null while the game is on. */
    double worth(S next, double @Nullable [] payoffs) {
        return payoffs != null ? payoffs[seat] : judge.judge(next, seat);
    }

    /** The first of equals, unless another ends the game. */
    int best() {
        int best = 0;
        for (int move = 1; move < worths.length; move++) {
            double lead = worths[move].mean() - worths[best].mean();
            best = lead > 0 || (lead == 0 && ends[move] && !ends[best]) ? move : best;
        }
        return best;
    }
}
