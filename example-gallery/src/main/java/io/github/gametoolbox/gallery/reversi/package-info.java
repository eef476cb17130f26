/** Reversi: its rules, what makes an engine play it well, and a game in the terminal. */
@NullMarked
package io.github.gametoolbox.gallery.reversi;

import org.jspecify.annotations.NullMarked;
