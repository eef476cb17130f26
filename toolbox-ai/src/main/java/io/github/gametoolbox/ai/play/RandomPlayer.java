package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import java.util.List;

/** Draws its moves with SplitMix64, because {@code java.util.Random} gives other sequences in the browser. */
final class RandomPlayer<S extends GameState<S, M>, M> implements Player<S, M> {
    private long counter;

    RandomPlayer(long seed) {
        counter = seed;
    }

    @Override
    public M choose(S state) {
        if (state.outcome().isOver()) {
            throw new IllegalArgumentException("The game is over, so there is no move to choose in: " + state);
        }
        List<M> moves = state.moves();
        if (moves.isEmpty()) {
            throw new IllegalStateException("moves() gave no moves while the game is on. The state: " + state);
        }
        counter += 0x9E3779B97F4A7C15L;
        long bits = (counter ^ (counter >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return moves.get((int) (((bits >>> 32) * moves.size()) >>> 32));
    }
}
