package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Game;

/**
 * What a search of a game for two sides is about.
 *
 * @param everyMove whether each move needs a score, or only the best
 */
public record Question<S, M>(Game<S, M> game, Guide<S, M> guide, S start, boolean everyMove) {}
