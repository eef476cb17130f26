/** Pig, a dice game that the planner solves exactly. */
@NullMarked
package io.github.gametoolbox.gallery.pig;

import org.jspecify.annotations.NullMarked;
