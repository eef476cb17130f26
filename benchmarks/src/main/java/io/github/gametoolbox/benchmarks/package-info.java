/** Measures the figures in the docs, and prints them as Markdown tables. */
@NullMarked
package io.github.gametoolbox.benchmarks;

import org.jspecify.annotations.NullMarked;
