/**
 * Tools for getting a game right: a checker for rules, knowledge and heuristics, counts to hold against known values,
 * and a picture of the search tree.
 *
 * <pre>{@code
 * Nim start = new Nim(21, Side.FIRST);
 * Checker.check(start);                   // throws AssertionError, with the moves that lead to a fault
 * long lines = Perft.lines(start, 3);     // 27
 * String dot = SearchTree.dot(start, 2);  // for Graphviz
 * }</pre>
 *
 * <p>For a game with dice, secrets or any number of seats, use {@link Checker#checkTabletop}, and give {@link Perft} its
 * {@link io.github.gametoolbox.ai.tabletop.Rules}.
 *
 * <p>A null argument throws {@link NullPointerException}.
 */
@NullMarked
package io.github.gametoolbox.ai.check;

import org.jspecify.annotations.NullMarked;
