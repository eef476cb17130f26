/** The searches for a game of one seat, with no chance and no secrets. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.puzzle;

import org.jspecify.annotations.NullMarked;
