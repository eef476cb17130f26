/** Matches between two searches with the same limit, for any game: the options, the games and the report. */
@NullMarked
package io.github.gametoolbox.benchmarks.duel;

import org.jspecify.annotations.NullMarked;
