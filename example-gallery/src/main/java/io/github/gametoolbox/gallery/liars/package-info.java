/** Liar's dice, a game of bluff that the computer plays from an equilibrium. */
@NullMarked
package io.github.gametoolbox.gallery.liars;

import org.jspecify.annotations.NullMarked;
