/** Hearts for three or four, a card game in which the planner has to guess the other hands. */
@NullMarked
package io.github.gametoolbox.gallery.cards;

import org.jspecify.annotations.NullMarked;
