/** Monte Carlo tree search. */
@NullMarked
package io.github.gametoolbox.ai.internal.mcts;

import org.jspecify.annotations.NullMarked;
