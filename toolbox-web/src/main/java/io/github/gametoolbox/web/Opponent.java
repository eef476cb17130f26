package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import java.util.function.LongFunction;

/** One level of the computer. It remembers nothing, so a new Worker can take over at any point, at no cost. */
interface Opponent<S, M> {
    /** The move in a round, which is the one that the transcript describes. The seed is the element's. */
    M choose(long seed, Transcript transcript, Round<S, M> round);

    static <S, M> Opponent<S, M> of(LongFunction<? extends Strategy<S, M>> computer) {
        return (seed, transcript, round) -> {
            long seedOfMove = 1_000_003 * (1_000_003 * seed + transcript.round())
                    + transcript.moves().size();
            return computer.apply(seedOfMove).choose(round.state());
        };
    }
}
