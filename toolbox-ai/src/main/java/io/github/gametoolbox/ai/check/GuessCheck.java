package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Leak;

/**
 * Checks that a guess keeps what the seat can see, and does not depend on what it cannot.
 *
 * <p>The rules do not say what a seat sees, but it surely knows when it is to move, and what moves it has. And there must be
 * no {@link Leak}.
 */
final class GuessCheck<S, M> implements Check<S, M> {
    private static final int PLIES_PER_GAME = 400;

    private final Dice dice;
    private final Allowance pliesAfterGuesses = new Allowance(0);

    GuessCheck(long seed) {
        dice = new Dice(seed);
    }

    @Override
    public void beginGame(double effort) {
        pliesAfterGuesses.add((long) (effort * PLIES_PER_GAME));
    }

    /** A seat that waits is shown the game too, so one of those is checked beside the seat to move. */
    @Override
    public void visit(Visit<S, M> visit) {
        Position<S, M> position = visit.position();
        for (M move : visit.moves()) {
            Position<S, M> next = position.play(move);
            if (next.isOver()) {
                askOnly(next);
            }
        }
        if (position.isChance()) {
            askOnly(position);
            return;
        }
        int mover = position.turn.seat();
        check(position, mover);
        if (position.rules.seats() > 1) {
            check(position, (mover + 1 + dice.nextInt(position.rules.seats() - 1)) % position.rules.seats());
        }
    }

    /** The terminal asks for guesses where no seat is to move too, so they must not fail there. */
    private void askOnly(Position<S, M> position) {
        position.guess(dice.nextInt(position.rules.seats()), dice.nextInt(Integer.MAX_VALUE));
    }

    private void check(Position<S, M> position, int seat) {
        int seed = dice.nextInt(Integer.MAX_VALUE);
        Position<S, M> guess = position.guess(seat, seed);
        position.requireUnchangedBy("guess()");
        requireSameView(position, guess, seat);
        if (position.equalsState(guess.state)) {
            return;
        }
        // Where no state equals another, the rules are to blame, and their check says so.
        M move = position.moves().get(0);
        if (position.play(move).equalsState(position.play(move).state)) {
            requireNoLeak(position, seat, seed);
        }
        // Only some guesses are played on, so that the plies last for a whole game.
        if (dice.nextInt(4) == 0) {
            playOn(guess);
        }
    }

    private void requireSameView(Position<S, M> position, Position<S, M> guess, int seat) {
        if (guess.isOver()
                || guess.isTurnOf(seat) != position.isTurnOf(seat)
                || (position.isTurnOf(seat) && position.difference(guess) != null)) {
            throw position.fault(
                    "guess() changed what seat " + seat + " can see. In truth " + position.turn + ", but in the guess "
                            + (guess.isOver() ? "the game is " : "") + guess.turn + ".",
                    guess);
        }
    }

    private void requireNoLeak(Position<S, M> position, int seat, int seed) {
        Leak<Position<S, M>> leak = Leak.find(
                position,
                seat,
                seed,
                dice.nextInt(Integer.MAX_VALUE),
                (from, with) -> from.guess(seat, with),
                (one, other) -> one.equalsState(other.state));
        if (leak != null) {
            throw leak.one().fault(leak.problem() + ".", leak.other());
        }
    }

    /** A guess with a card too few, say, breaks the rules only near the end. */
    private void playOn(Position<S, M> guess) {
        Position<S, M> position = guess;
        while (!position.isOver() && pliesAfterGuesses.take(1)) {
            position = position.play(position.anyMove(dice));
        }
    }
}
