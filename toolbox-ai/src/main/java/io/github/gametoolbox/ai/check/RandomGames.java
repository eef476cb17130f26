package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Plays random games, and keeps only their moves. All outcomes of chance are drawn alike, so that the rare ones come too.
 *
 * <p>Random games tend to end early, by a blunder. A careful game avoids moves that end it or let the next move end it,
 * and so reaches the late positions, where knowledge has most to say.
 */
final class RandomGames<S, M> {
    /** Every game may be this long. Further plies come from an allowance that all games share. */
    private static final int GAME_PLIES = 400;

    /** A longer game is stopped once it has come back to one position so often, since it is going round in circles. */
    private static final int RETURNS = 20;

    private static final int TRIES_FOR_A_QUIET_MOVE = 6;
    private static final int REPLIES_PER_GAME = 1_200;

    /** A game that was played: {@code choices} is the number of moves that were on offer in it. */
    record Game<S, M>(Position<S, M> from, List<M> moves, long choices, boolean ended) {}

    private final Dice dice;
    private final Allowance furtherPlies = new Allowance(Score.MAX_PLIES);

    RandomGames(Dice dice) {
        this.dice = dice;
    }

    Game<S, M> play(Position<S, M> from, boolean careful) {
        Allowance replies = new Allowance(REPLIES_PER_GAME);
        List<M> moves = new ArrayList<>();
        long choices = 0;
        Position<S, M> position = from;
        Position<S, M> landmark = from;
        int returns = 0;
        while (!position.isOver() && (moves.size() < GAME_PLIES || (returns < RETURNS && furtherPlies.take(1)))) {
            checkInterrupt();
            choices += position.moves().size();
            M move;
            Position<S, M> next;
            int tries = careful ? TRIES_FOR_A_QUIET_MOVE : 0;
            do {
                move = position.anyMove(dice);
                next = position.play(move);
            } while (tries-- > 0 && !isQuiet(next, replies));
            moves.add(move);
            position = next;
            if (Integer.bitCount(moves.size()) == 1) { // The landmark moves on, in case the circle began after it.
                landmark = position;
                returns = 0;
            } else if (position.equalsState(landmark.state)) {
                returns++;
            }
        }
        return new Game<>(from, moves, choices, position.isOver());
    }

    /** Whether the game goes on, also after each reply that the allowance pays for. */
    private boolean isQuiet(Position<S, M> position, Allowance replies) {
        for (M reply : position.moves()) {
            if (!replies.take(Allowance.priceOfAStep(position.moves().size()))) {
                break;
            }
            if (position.play(reply).isOver()) {
                return false;
            }
        }
        return !position.isOver();
    }

    static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The thread was interrupted before the game was checked.");
        }
    }
}
