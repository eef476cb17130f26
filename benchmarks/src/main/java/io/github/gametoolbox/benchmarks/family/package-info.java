/** Card and dice games, in which a learnt model meets rules of thumb. */
@NullMarked
package io.github.gametoolbox.benchmarks.family;

import org.jspecify.annotations.NullMarked;
