package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;

/** Take one or two sticks; the last one wins. */
record Sticks(int left, Side turn) implements GameState<Sticks, Integer> {
    @Override
    public List<Integer> moves() {
        return left == 1 ? List.of(1) : List.of(1, 2);
    }

    @Override
    public Sticks play(Integer take) {
        return new Sticks(left - take, turn.other());
    }

    @Override
    public Outcome outcome() {
        return left == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
    }

    @Override
    public String toString() {
        return "[" + "|".repeat(left) + "]";
    }
}
