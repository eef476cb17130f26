/**
 * Chess, its heuristics, and a hand-written search to measure the toolbox against.
 *
 * <p>Squares are numbered from 0 for a1 through 7 for h1 to 63 for h8. A set of squares is a {@code long} with those bits.
 */
@NullMarked
package io.github.gametoolbox.benchmarks.chess;

import org.jspecify.annotations.NullMarked;
