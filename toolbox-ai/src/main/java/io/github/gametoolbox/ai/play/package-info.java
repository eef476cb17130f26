/**
 * Playing games: players, a round with undo and saving, a series of rounds, the terminal and the arena.
 *
 * <p>Any game can be played in a terminal as soon as it has rules:
 *
 * <pre>{@code
 * Nim start = new Nim(21, Side.FIRST);
 * new TerminalGame<>(new Series<>(start, Players.minimax(start, Limits.depth(8)))).play();
 * }</pre>
 *
 * <p>A {@link Round} is one game in progress, and a {@link Session} has round after round. {@link TerminalRound} plays a round
 * with any mix of people and computers, also if it has dice or secrets.
 * {@link Players} and {@link Skill} have ready-made opponents, and an {@link Arena} measures
 * one player against another. In a user interface, a {@link Thinker} runs the search in the background.
 *
 * <p>Unless a class says otherwise, it is for one thread at a time. A null argument throws {@link NullPointerException}.
 */
@NullMarked
package io.github.gametoolbox.ai.play;

import org.jspecify.annotations.NullMarked;
