/**
 * Connect Four twice: the plain rules in {@link io.github.gametoolbox.connectfour.ConnectFour}, and the same game
 * made fast in {@link io.github.gametoolbox.connectfour.Bitboard} and {@link
 * io.github.gametoolbox.connectfour.Tactics}. All search is in the engine.
 */
@NullMarked
package io.github.gametoolbox.connectfour;

import org.jspecify.annotations.NullMarked;
