/** What MonteCarlo is measured against: a textbook UCT, and fast games to play it at. */
@NullMarked
package io.github.gametoolbox.benchmarks.montecarlo;

import org.jspecify.annotations.NullMarked;
