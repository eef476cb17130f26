/** Reversi in a Swing window, with undo, saving, levels and hints. Start at {@code ReversiPanel}. */
@NullMarked
package io.github.gametoolbox.gallery.window;

import org.jspecify.annotations.NullMarked;
