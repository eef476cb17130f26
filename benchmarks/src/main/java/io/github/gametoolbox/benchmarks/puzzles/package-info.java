/** Five puzzles, solved by {@code Puzzles} and by searches written by hand. */
@NullMarked
package io.github.gametoolbox.benchmarks.puzzles;

import org.jspecify.annotations.NullMarked;
