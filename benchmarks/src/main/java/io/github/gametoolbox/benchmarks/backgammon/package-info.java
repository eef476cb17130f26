/** Backgammon, a wide game with dice, on which the planners meet a greedy player. */
@NullMarked
package io.github.gametoolbox.benchmarks.backgammon;

import org.jspecify.annotations.NullMarked;
