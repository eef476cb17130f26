package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.table.ProvenWins;

/**
 * What a search of a game for two sides is about.
 *
 * @param wins where to note each win that is proven
 * @param everyMove whether each move needs a score, or only the best
 */
public record Question<S, M>(
        Game<S, M> game, MonteCarloHeuristics<S, M> heuristics, ProvenWins<S> wins, S start, boolean everyMove) {}
