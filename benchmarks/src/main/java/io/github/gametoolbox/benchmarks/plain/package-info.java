/**
 * Games as a beginner would write them: a record with a grid and a side. They show what a new user gets from the library, so
 * they must not be made faster. Each has a {@code START}, {@code FEATURES} and a simple {@code EVALUATION}.
 */
@NullMarked
package io.github.gametoolbox.benchmarks.plain;

import org.jspecify.annotations.NullMarked;
