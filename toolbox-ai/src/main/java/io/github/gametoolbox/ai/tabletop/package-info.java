/**
 * Games with dice, hidden cards or any number of seats.
 *
 * <p>Write the rules as an immutable {@link TabletopState}, whose {@link Turn} says what happens next. A
 * {@link Planner} then gives an {@link Estimate} for each move. An {@link Equilibrium} bluffs, and {@link Puzzles}
 * solves a game for one. {@link io.github.gametoolbox.ai.play.Round} rolls the dice of a real game.
 * The examples use Pig, a dice game in {@code example-gallery}.
 *
 * <p>Two players who see everything and roll nothing get a stronger search from {@link io.github.gametoolbox.ai}.
 */
@NullMarked
package io.github.gametoolbox.ai.tabletop;

import org.jspecify.annotations.NullMarked;
