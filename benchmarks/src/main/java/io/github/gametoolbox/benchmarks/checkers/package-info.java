/** The gallery's checkers under Minimax, against a search that makes and undoes moves on a board of its own. */
@NullMarked
package io.github.gametoolbox.benchmarks.checkers;

import org.jspecify.annotations.NullMarked;
