package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import java.util.Objects;

/** Take one to three sticks; the last one wins. It is correct, and open to subclasses that plant a fault. */
class Pile implements GameState<Pile, Integer> {
    int sticks;
    Side turn = Side.FIRST;
    int lastTake;

    Pile(int sticks) {
        this.sticks = sticks;
    }

    /** A new state of the same class. */
    Pile make(int left) {
        if (getClass() == Pile.class) {
            return new Pile(left);
        }
        try {
            var constructor = getClass().getDeclaredConstructor(int.class);
            constructor.setAccessible(true);
            return constructor.newInstance(left);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Side turn() {
        return turn;
    }

    @Override
    public List<Integer> moves() {
        return List.of(1, 2, 3).subList(0, Math.min(3, sticks));
    }

    @Override
    public Pile play(Integer take) {
        Pile next = make(sticks - take);
        next.turn = turn.other();
        next.lastTake = take;
        return next;
    }

    @Override
    public Outcome outcome() {
        return sticks <= 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pile that && sticks == that.sticks && turn == that.turn;
    }

    @Override
    public int hashCode() {
        return Objects.hash(sticks, turn);
    }

    @Override
    public String toString() {
        return sticks + " sticks";
    }
}
