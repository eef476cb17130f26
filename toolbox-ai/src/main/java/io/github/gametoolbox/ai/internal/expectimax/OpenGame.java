package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import org.jspecify.annotations.Nullable;

/** The game of one search. It refuses a state in which the seat to move cannot see everything. */
final class OpenGame<S, M> {
    private final Rules<S, M> rules;
    private final int seats;

    OpenGame(Rules<S, M> rules, S start) {
        this.rules = rules;
        this.seats = rules.seats(start);
    }

    int seats() {
        return seats;
    }

    /** A secret anywhere ahead spoils the answer, since the search would let that seat act on it. */
    TurnView<M> turn(S state) {
        TurnView<M> turn = rules.turn(sameSeats(state));
        if (!turn.isOver() && !turn.isChance() && rules.hasSecretsFrom(state, turn.seat())) {
            throw new IllegalArgumentException("Expectimax would peek at what guess() hides from seat " + turn.seat()
                    + ". Use Planner.monteCarlo for a game with secrets. The state: " + Contract.show(state));
        }
        return turn;
    }

    /** The turn of a game that is over, or null. */
    @Nullable
    TurnView<M> end(S state) {
        return rules.end(sameSeats(state));
    }

    S play(S state, M move) {
        return rules.play(state, move);
    }

    private S sameSeats(S state) {
        if (rules.seats(state) != seats) {
            throw Contract.broken(
                    "seats() gave " + rules.seats(state) + ", but " + seats + " earlier in the game", state);
        }
        return state;
    }
}
