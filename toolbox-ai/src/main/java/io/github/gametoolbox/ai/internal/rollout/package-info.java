/** The search with an evaluation in a game with secrets. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.rollout;

import org.jspecify.annotations.NullMarked;
