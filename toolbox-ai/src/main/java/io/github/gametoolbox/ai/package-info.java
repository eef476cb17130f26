/**
 * The engines for two-player games without chance or secrets. Other games are served by
 * {@link io.github.gametoolbox.ai.tabletop}.
 *
 * <p>Write the rules as an immutable {@link io.github.gametoolbox.ai.GameState}, and
 * {@link io.github.gametoolbox.ai.Minimax} plays them:
 *
 * <pre>{@code
 * record Nim(int sticks, Side turn) implements GameState<Nim, Integer> {
 *     public List<Integer> moves() { return List.of(1, 2, 3).subList(0, Math.min(3, sticks)); }
 *     public Nim play(Integer take) { return new Nim(sticks - take, turn.other()); }
 *     public Outcome outcome() { return sticks == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING; }
 * }
 *
 * SearchResult<Integer> result = new Minimax<Nim, Integer>().solve(new Nim(21, Side.FIRST));
 * result.move();  // 1
 * result.score(); // win in 11
 * }</pre>
 *
 * <p>The rules alone give right answers. An optional {@link io.github.gametoolbox.ai.Knowledge} makes them come
 * sooner. In a game too large to solve, {@link io.github.gametoolbox.ai.Heuristics} add guesses that make the play
 * stronger, and {@link io.github.gametoolbox.ai.MonteCarlo} plays without an evaluation.
 *
 * <p>{@link io.github.gametoolbox.ai.play} runs a game, and {@link io.github.gametoolbox.ai.check} finds faults in one.
 *
 * <p>A null argument to any method in this package throws {@link NullPointerException}.
 */
@NullMarked
package io.github.gametoolbox.ai;

import org.jspecify.annotations.NullMarked;
