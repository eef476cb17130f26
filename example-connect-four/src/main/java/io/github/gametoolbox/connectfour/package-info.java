/**
 * Connect Four, twice. Start with the plain rules in {@link io.github.gametoolbox.connectfour.ConnectFour}.
 *
 * <p>The folder {@code src/main/java-solver} has the same game made fast, in {@link
 * io.github.gametoolbox.connectfour.Bitboard} and {@link io.github.gametoolbox.connectfour.Tactics}. It shares this
 * package, so that its parts need not be public. All search is in the engine.
 */
@NullMarked
package io.github.gametoolbox.connectfour;

import org.jspecify.annotations.NullMarked;
