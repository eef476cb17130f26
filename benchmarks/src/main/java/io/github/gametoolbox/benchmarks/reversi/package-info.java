/** Reversi end games, solved by the engine and by a solver that was written for them. */
@NullMarked
package io.github.gametoolbox.benchmarks.reversi;

import org.jspecify.annotations.NullMarked;
