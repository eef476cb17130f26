/** Measures the planners on the gallery's games with dice. */
@NullMarked
package io.github.gametoolbox.benchmarks.tabletop;

import org.jspecify.annotations.NullMarked;
