/** 2048, a game for one seat, which the planner plays with an evaluation. */
@NullMarked
package io.github.gametoolbox.gallery.twenty48;

import org.jspecify.annotations.NullMarked;
