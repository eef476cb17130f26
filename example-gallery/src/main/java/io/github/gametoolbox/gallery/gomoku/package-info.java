/** Gomoku: its rules, what makes an engine play it well, and a game in the terminal. */
@NullMarked
package io.github.gametoolbox.gallery.gomoku;

import org.jspecify.annotations.NullMarked;
