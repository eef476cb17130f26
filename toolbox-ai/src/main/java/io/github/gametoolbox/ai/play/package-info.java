/**
 * Playing games: players, a series of rounds with its score card, and the terminal game.
 *
 * <p>Any game can be played in a terminal as soon as it has rules:
 *
 * <pre>{@code
 * Player<Nim, Integer> computer = Player.of(new Minimax<Nim, Integer>(), Limits.depth(8));
 * new TerminalGame<>(new Series<>(new Nim(21, Side.FIRST), computer)).play();
 * }</pre>
 *
 * <p>Nothing here is safe for use by several threads at once. A null argument throws {@link NullPointerException}.
 */
@NullMarked
package io.github.gametoolbox.ai.play;

import org.jspecify.annotations.NullMarked;
