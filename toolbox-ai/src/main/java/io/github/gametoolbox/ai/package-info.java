/**
 * Search for two-player games without chance or hidden information.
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
 * sooner. A null argument to any method in this package throws {@link NullPointerException}.
 */
@NullMarked
package io.github.gametoolbox.ai;

import org.jspecify.annotations.NullMarked;
