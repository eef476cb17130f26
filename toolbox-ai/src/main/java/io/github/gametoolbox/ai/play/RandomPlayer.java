package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Turn;

/** Plays any legal move with equal chance. */
final class RandomPlayer<S, M> {
    private final Rulebook<S, M> rules;
    private final Dice dice;

    RandomPlayer(Rulebook<S, M> rules, long seed) {
        this.rules = rules;
        dice = new Dice(seed);
    }

    M choose(S state) {
        Turn<M> turn = rules.turn(state);
        if (turn.isOver()) {
            throw new IllegalArgumentException("The game is over, so there is no move to choose in: " + state);
        }
        return turn.moves().get(dice.nextInt(turn.moves().size()));
    }
}
