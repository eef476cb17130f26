/** How well the engines play Gomoku, against a player that was written for it. */
@NullMarked
package io.github.gametoolbox.benchmarks.gomoku;

import org.jspecify.annotations.NullMarked;
