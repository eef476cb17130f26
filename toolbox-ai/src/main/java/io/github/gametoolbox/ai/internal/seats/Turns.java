package io.github.gametoolbox.ai.internal.seats;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;

/** The turns that a search asks for, each with what that search must be sure of. */
public final class Turns {
    /** Unwinds a search that must not meet secrets. Whoever began the search words the refusal. */
    public static final class Secret extends RuntimeException {
        private static final long serialVersionUID = 1;

        Secret(int seat, Object state) {
            super("what guess() hides from seat " + seat + " in: " + Contract.show(state), null, false, false);
        }
    }

    private Turns() {}

    /** The turn of a state that a user has asked about, in which a seat must be to move. */
    public static <S, M> Turn<M> choice(Rules<S, M> rules, S state) {
        Turn<M> turn = rules.turn(state);
        if (turn.isOver()) {
            throw Contract.gameIsOver(turn, state);
        }
        if (turn.isChance()) {
            throw new IllegalArgumentException(
                    "It is chance's turn, so no seat has a move to find. Play one of its outcomes first, in: "
                            + Contract.show(state));
        }
        return turn;
    }

    /** The turn, for a search that would let a seat act on a secret. */
    public static <S, M> Turn<M> open(Rules<S, M> rules, S state) {
        Turn<M> turn = rules.turn(state);
        if (!turn.isOver() && !turn.isChance() && rules.hidesFrom(state, turn.seat())) {
            throw new Secret(turn.seat(), state);
        }
        return turn;
    }

    /** Checks that a guess of the seat to move leaves it its turn, and gives the guess's. */
    public static <S, M> Turn<M> ofGuess(Rules<S, M> rules, S guess, S state, Turn<M> turn) {
        Turn<M> guessed = rules.turn(guess);
        if (guessed.isOver()
                || guessed.isChance()
                || guessed.seat() != turn.seat()
                || !areSame(guessed.moves(), turn.moves())) {
            throw Contract.broken(
                    "guess() changed the turn of seat " + turn.seat() + ", which can see its own moves. The guess: "
                            + Contract.show(guess),
                    state);
        }
        return guessed;
    }

    private static <M> boolean areSame(List<M> moves, List<M> others) {
        return moves.equals(others) || (moves.size() == others.size() && moves.containsAll(others));
    }
}
