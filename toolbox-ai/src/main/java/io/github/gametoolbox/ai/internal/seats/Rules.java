package io.github.gametoolbox.ai.internal.seats;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game with dice and seats, held to its contract. Planners, rounds and counts all ask a game through this class, and every
 * error shows the state. The public types lie above this package, so a subclass there passes the questions on.
 */
public abstract class Rules<S, M> {
    /** Has nothing to do with the seed of a round or a search, so that a view cannot give their dice away. */
    private static final long SEED_OF_VIEWS = 0x5EA7_5EE5_0171_1C3DL;

    private static final int HALF_BITS = 30;
    private static final String NULL_MOVE = "A move is null. Even a pass needs a value";

    /** Unwinds a search that must not meet secrets. Whoever began the search words the refusal. */
    public static final class Secret extends RuntimeException {
        private static final long serialVersionUID = 1;

        Secret(int seat, Object state) {
            super("what guess() hides from seat " + seat + " in: " + Contract.show(state), null, false, false);
        }
    }

    protected abstract int askSeats(S state);

    /** Gives the public {@code Turn}. */
    protected abstract @Nullable Object askTurn(S state);

    protected abstract @Nullable S askPlay(S state, M move);

    protected abstract @Nullable S askGuess(S state, int seat, long seed);

    /** Whether the seat has to guess. A guess that is merely equal to the state may be right by luck. */
    public boolean hidesFrom(S state, int seat) {
        return view(state, seat) != state;
    }

    public final int seats(S state) {
        int seats = askSeats(state);
        if (seats < 1) {
            throw Contract.broken(tooFew(seats), state);
        }
        return seats;
    }

    /** The turn of a state, in a game that began with so many seats. */
    public final Decision<M> turn(S state, int seats) {
        return checked(asked(state, seats).spelledOut(), seats, state);
    }

    /** The turn, for a search that would let a seat act on a secret. */
    public final Decision<M> openTurn(S state, int seats) {
        Decision<M> turn = turn(state, seats);
        if (!turn.isOver() && !turn.isChance() && hidesFrom(state, turn.seat())) {
            throw new Secret(turn.seat(), state);
        }
        return turn;
    }

    /** The payoffs if the game is over, or null. It does not look at moves that nobody will play. */
    public final double @Nullable [] payoffs(S state, int seats) {
        Decision<M> turn = asked(state, seats);
        return turn.isOver() ? checked(turn, seats, state).payoffs() : null;
    }

    public final S play(S state, M move) {
        return Contract.played(askPlay(state, move(move, state)), move, state);
    }

    /** Checks a move from the state's turn. */
    public static <M> M move(@Nullable M move, Object state) {
        return Contract.given(move, NULL_MOVE, state);
    }

    /** What the seat may take the state to be, drawn with dice that start from the seed. */
    public final S guess(S state, int seat, long seed) {
        return Contract.given(askGuess(state, seat, seed), "guess() gave null", state);
    }

    /** A guess from fixed dice. It is equal for all states that the seat cannot tell apart, so it names what the seat knows. */
    public final S view(S state, int seat) {
        return guess(state, seat, SEED_OF_VIEWS);
    }

    /** Checks that a guess of the seat to move leaves it its turn, and gives the guess's. */
    public final Decision<M> turnOfGuess(S guess, S state, Decision<M> turn) {
        Decision<M> guessed = turn(guess, seats(state));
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

    private Decision<M> asked(S state, int seats) {
        if (askSeats(state) != seats) {
            throw Contract.broken("seats() gave " + seats(state) + ", but " + seats + " earlier in the game", state);
        }
        return decision(Contract.given(askTurn(state), "turn() gave null", state));
    }

    @SuppressWarnings("unchecked") // Every Turn is a Decision with the same moves.
    public static <M> Decision<M> decision(Object turn) {
        return (Decision<M>) turn;
    }

    private Decision<M> checked(Decision<M> turn, int seats, S state) {
        String problem = problem(turn, seats);
        if (problem != null) {
            throw Contract.broken(problem, state);
        }
        return turn;
    }

    /** How a turn breaks the contract, or null. */
    public static <M> @Nullable String problem(Decision<M> turn, int seats) {
        if (seats < 1) {
            return tooFew(seats);
        }
        if (turn.isOver()) {
            return problemOfPayoffs(turn.payoffs(), seats);
        }
        if (turn.moves().isEmpty()) {
            return "turn() gave no moves while the game is on. End the game with Turn.over, or offer a pass";
        }
        if (turn.isChance()) {
            return problemOfWeights(turn);
        }
        return turn.seat() >= 0 && turn.seat() < seats
                ? null
                : "turn() gave the move to seat " + turn.seat() + ", but the seats go from 0 to " + (seats - 1);
    }

    private static String tooFew(int seats) {
        return "seats() gave " + seats + ", but a game needs at least 1";
    }

    private static @Nullable String problemOfPayoffs(double[] payoffs, int seats) {
        if (payoffs.length != seats) {
            return "turn() must give one payoff for each seat, which makes " + seats + ", but gave " + payoffs.length;
        }
        for (int seat = 0; seat < seats; seat++) {
            if (!Double.isFinite(payoffs[seat])) {
                return "turn() gave seat " + seat + " the payoff " + payoffs[seat] + ", which is not a finite number";
            }
        }
        return null;
    }

    private static <M> @Nullable String problemOfWeights(Decision<M> turn) {
        List<M> outcomes = turn.moves();
        for (int i = 0, count = outcomes.size(); i < count; i++) {
            M outcome = outcomes.get(i);
            if (outcome == null) {
                return NULL_MOVE;
            }
            if (turn.weight(outcome) < 1) {
                return "turn() gave the outcome " + outcome + " the weight " + turn.weight(outcome)
                        + ", but a weight is at least 1. Leave out what cannot happen";
            }
        }
        return null;
    }

    /** Draws an outcome of chance by weight, and gives its index. Saves depend on what a seed draws, so it must stay as it is. */
    public static <M> int draw(Decision<M> chance, SplitMix dice) {
        List<M> outcomes = chance.moves();
        long total = 0;
        for (M outcome : outcomes) {
            total += chance.weight(outcome);
        }
        long ticket = total <= Integer.MAX_VALUE
                ? dice.nextInt((int) total)
                : (((long) dice.nextInt(1 << HALF_BITS) << HALF_BITS) + dice.nextInt(1 << HALF_BITS)) % total;
        int last = outcomes.size() - 1;
        for (int i = 0; i < last; i++) {
            ticket -= chance.weight(outcomes.get(i));
            if (ticket < 0) {
                return i;
            }
        }
        return last;
    }
}
