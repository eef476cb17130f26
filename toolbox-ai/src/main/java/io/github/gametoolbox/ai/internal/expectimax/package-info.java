/** Expectimax for any number of seats, within limits or exact. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.expectimax;

import org.jspecify.annotations.NullMarked;
