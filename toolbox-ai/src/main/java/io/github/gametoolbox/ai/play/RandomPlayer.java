package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Lets the dice choose among the legal moves. */
final class RandomPlayer<S, M> {
    private static final int TICKETS = 1 << 30;

    private final Function<S, Rules<S, M>> rules;
    private final Dice dice;

    RandomPlayer(Function<S, Rules<S, M>> rules, long seed) {
        this.rules = rules;
        dice = new Dice(seed);
    }

    /** Any move, with equal chance. */
    M choose(S state) {
        List<M> moves = movesOf(state);
        return moves.get(dice.nextInt(moves.size()));
    }

    /** The chances must add up to 1, but for rounding. */
    M choose(S state, ToDoubleFunction<M> chances) {
        List<M> moves = movesOf(state);
        M chosen = moves.get(0);
        double ticket = dice.nextInt(TICKETS) / (double) TICKETS;
        for (int i = 0; i < moves.size() && ticket >= 0; i++) {
            double chance = chances.applyAsDouble(moves.get(i));
            chosen = chance > 0 ? moves.get(i) : chosen;
            ticket -= chance;
        }
        return chosen;
    }

    private List<M> movesOf(S state) {
        Turn<M> turn = rules.apply(state).turn(state);
        if (turn.isOver()) {
            throw new IllegalArgumentException("The game is over, so there is no move to choose in: " + state);
        }
        return turn.moves();
    }
}
