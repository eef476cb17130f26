/** Measures the grid beside the same work written by hand, and on large maps. */
@NullMarked
package io.github.gametoolbox.benchmarks.grid;

import org.jspecify.annotations.NullMarked;
