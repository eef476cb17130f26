package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Series;
import java.util.function.LongFunction;

/**
 * Plays the moves that a series in the terminal plays with the same seed.
 *
 * <p>There, the computer's first move of each round shuffles the legal moves, which takes one random number less than
 * there are moves. Each number adds a constant to the generator's state. So a changed seed stands in for the earlier
 * rounds, and their searches need not be repeated.
 *
 * @param terminal makes the series from a seed
 * @param openings the number of first moves
 * @param replies the number of replies to each
 */
record TerminalOpponent<S extends GameState<S, M>, M>(LongFunction<Series<S, M>> terminal, int openings, int replies)
        implements Opponent<S, M> {
    private static final long SPLIT_MIX_STEP = 0x9E3779B97F4A7C15L;

    @Override
    public M choose(long seed, Transcript transcript, Round<S, M> round) {
        long openedByComputer = (transcript.round() - 1) / 2;
        long spent = openedByComputer * (openings - 1) + transcript.opened() * (replies - 1L);
        Series<S, M> series = terminal.apply(seed + spent * SPLIT_MIX_STEP);
        if (!transcript.personOpens()) {
            series.nextRound();
        }
        round.moves().forEach(series::play);
        return series.computersMove();
    }
}
