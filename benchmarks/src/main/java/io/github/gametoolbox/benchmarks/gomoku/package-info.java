/** How well the engines play Gomoku, against a player that was written for it and against each other. */
@NullMarked
package io.github.gametoolbox.benchmarks.gomoku;

import org.jspecify.annotations.NullMarked;
