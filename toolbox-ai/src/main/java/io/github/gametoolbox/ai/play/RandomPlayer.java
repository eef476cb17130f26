package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import java.util.List;

/** Plays any legal move with equal chance. */
final class RandomPlayer<S extends GameState<S, M>, M> {
    private final Dice dice;

    RandomPlayer(long seed) {
        dice = new Dice(seed);
    }

    M choose(S state) {
        if (state.outcome().isOver()) {
            throw new IllegalArgumentException("The game is over, so there is no move to choose in: " + state);
        }
        List<M> moves = state.moves();
        if (moves.isEmpty()) {
            throw new IllegalStateException("moves() gave no moves while the game is on. The state: " + state);
        }
        return moves.get(dice.nextInt(moves.size()));
    }
}
