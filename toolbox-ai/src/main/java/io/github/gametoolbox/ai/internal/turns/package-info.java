/** Lets rounds and the checker check a turn as the planners do. Not exported. */
@NullMarked
package io.github.gametoolbox.ai.internal.turns;

import org.jspecify.annotations.NullMarked;
