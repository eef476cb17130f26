package io.github.gametoolbox.ai;

import java.util.List;
import java.util.stream.IntStream;

/** Take up to {@code most} sticks. Whoever takes the last one wins, or loses in the misère game. */
record Nim(int sticks, int most, boolean misere, Side turn) implements GameState<Nim, Integer> {

    static Nim of(int sticks, int most) {
        return new Nim(sticks, most, false, Side.FIRST);
    }

    @Override
    public List<Integer> moves() {
        return IntStream.rangeClosed(1, Math.min(most, sticks)).boxed().toList();
    }

    @Override
    public Nim play(Integer take) {
        return new Nim(sticks - take, most, misere, turn.other());
    }

    @Override
    public Outcome outcome() {
        return sticks > 0 ? Outcome.ONGOING : Outcome.win(misere ? turn : turn.other());
    }
}
