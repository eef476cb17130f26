/** Breakthrough: its rules on a grid, and a player that has learnt it by self-play. */
@NullMarked
package io.github.gametoolbox.gallery.breakthrough;

import org.jspecify.annotations.NullMarked;
