/** Sokoban: a puzzle on a grid, with hints from {@code Puzzles} and a reader for the levels that people share. */
@NullMarked
package io.github.gametoolbox.gallery.sokoban;

import org.jspecify.annotations.NullMarked;
