/** How strong a learnt model is, and how fast it learns. */
@NullMarked
package io.github.gametoolbox.benchmarks.learn;

import org.jspecify.annotations.NullMarked;
