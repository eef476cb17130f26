/** Backgammon without the cube: its rules, a player that has learnt it by self-play, and a game in the terminal. */
@NullMarked
package io.github.gametoolbox.gallery.backgammon;

import org.jspecify.annotations.NullMarked;
