/** Checkers: its rules on a grid, what a player knows about it, and a game in the terminal. */
@NullMarked
package io.github.gametoolbox.gallery.checkers;

import org.jspecify.annotations.NullMarked;
