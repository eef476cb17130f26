package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Series;
import java.util.function.LongFunction;

/**
 * Plays the moves that a series in the terminal plays with the same seed.
 *
 * <p>There, only the computer's first move of each round takes random numbers, and each number adds a constant to the
 * generator's state. So a changed seed stands in for the earlier rounds, and their searches need not be repeated. A search
 * shuffles its n moves once, which takes n - 1 numbers, and an analysis shuffles them twice.
 *
 * @param terminal makes the series from a seed
 * @param perOpening the random numbers that the computer takes to open a round
 * @param perReply the numbers that it takes to answer the person's opening
 */
record TerminalOpponent<S extends GameState<S, M>, M>(
        LongFunction<Series<S, M>> terminal, long perOpening, long perReply) implements Opponent<S, M> {
    private static final long SPLIT_MIX_STEP = 0x9E3779B97F4A7C15L;

    @Override
    public M choose(long seed, Transcript transcript, Round<S, M> round) {
        long openedByComputer = (transcript.round() - 1L) / 2;
        long spent = openedByComputer * perOpening + transcript.opened() * perReply;
        Series<S, M> series = terminal.apply(seed + spent * SPLIT_MIX_STEP);
        if (!transcript.personOpens()) {
            series.nextRound();
        }
        round.moves().forEach(series::play);
        return series.computersMove();
    }
}
