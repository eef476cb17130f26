/** Measures the planners on the gallery's games with dice and cards. */
@NullMarked
package io.github.gametoolbox.benchmarks.tabletop;

import org.jspecify.annotations.NullMarked;
