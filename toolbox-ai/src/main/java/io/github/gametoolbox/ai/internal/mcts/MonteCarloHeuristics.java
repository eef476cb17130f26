package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The user's guesses as the tree search sees them. Every answer has been checked. No proof depends on any of them. */
public interface MonteCarloHeuristics<S, M> {
    /** Some moves, and the prior at each index: 1 at most, and 0 for a move of which nothing is known. */
    record Shortlist<M>(List<M> moves, IntToDoubleFunction priors) {}

    /** Those of the candidates that are worth a look, which is at least one. Equally good ones are shuffled. */
    Shortlist<M> shortlist(S state, List<M> candidates, UnaryOperator<List<M>> shuffle);

    /** The user's move in a playout, or null if the user has no heuristics. */
    @Nullable
    M playoutMove(S state, SplitMix random);

    /** False if the {@link #winChance} takes their place. */
    boolean needsPlayouts();

    /** Whether a playout of this length stops here, to take the {@link #winChance}. */
    boolean cutsShort(S state, int length);

    /** The chance of the side to move, from 0 to 1. */
    double winChance(S state);
}
