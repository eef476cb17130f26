/** Hex: its rules on the grid's hexes, and a game in the terminal against Monte Carlo tree search. */
@NullMarked
package io.github.gametoolbox.gallery.hex;

import org.jspecify.annotations.NullMarked;
