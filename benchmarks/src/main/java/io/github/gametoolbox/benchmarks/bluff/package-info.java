/** Kuhn and Leduc poker, the usual yardsticks for finding an equilibrium. */
@NullMarked
package io.github.gametoolbox.benchmarks.bluff;

import org.jspecify.annotations.NullMarked;
