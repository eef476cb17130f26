package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Seats take turns at the forks of a trail. One way leads on, and the others end the game. Random play hardly ever gets far, so
 * what happens at the end is news to a learner.
 */
record Trail(Land land, int fork, boolean isLost) implements TabletopState<Trail, Integer> {
    static final int WAYS = 3;

    /** @param payoffs for a game that has ended at a fork; the one after the last is the goal */
    record Land(int seats, List<Integer> rightWays, IntFunction<double[]> payoffs) {}

    static Trail of(int seats, int forks, long seed, IntFunction<double[]> payoffs) {
        Dice dice = new Dice(seed);
        List<Integer> ways =
                IntStream.range(0, forks).mapToObj(fork -> dice.nextInt(WAYS)).toList();
        return new Trail(new Land(seats, ways, payoffs), 0, false);
    }

    Trail at(int other) {
        return new Trail(land, other, false);
    }

    @Override
    public int seats() {
        return land.seats;
    }

    @Override
    public Turn<Integer> turn() {
        return isLost || fork == land.rightWays.size()
                ? Turn.over(land.payoffs.apply(fork))
                : Turn.of(fork % seats(), List.of(0, 1, 2));
    }

    @Override
    public Trail play(Integer way) {
        return way.equals(land.rightWays.get(fork)) ? at(fork + 1) : new Trail(land, fork, true);
    }
}
