package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Games in which play can go round for ever, and what the training says of them. */
class WanderingTest {
    private static final int MARKS = 6;

    /** A lock opens when both its wheels show 0. A move turns a wheel by one mark. It may count the moves, to no effect. */
    private record Wheels(int first, int second, double prize, int clock, int tick)
            implements TabletopState<Wheels, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return first == 0 && second == 0 && prize > 0 ? Turn.over(prize) : Turn.of(0, List.of(0, 1, 2, 3));
        }

        @Override
        public Wheels play(Integer move) {
            int by = move % 2 == 0 ? 1 : MARKS - 1;
            return move < 2
                    ? new Wheels((first + by) % MARKS, second, prize, (clock + tick) % 7, tick)
                    : new Wheels(first, (second + by) % MARKS, prize, (clock + tick) % 7, tick);
        }

        int distance() {
            return Math.min(first, MARKS - first) + Math.min(second, MARKS - second);
        }
    }

    private static final Features<Wheels> WHEELS = (lock, seat) -> new int[] {lock.first, lock.second};

    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    void theShortestWayIsLearnt(
            @ForAll @IntRange(min = -6, max = 6) int power, @ForAll boolean counts, @ForAll long seed) {
        Dice dice = new Dice(seed);
        Wheels lock = new Wheels(2 + dice.nextInt(3), 2 + dice.nextInt(3), Math.pow(10, power), 0, counts ? 1 : 0);
        Model<Wheels> model = Learner.tabletop(lock, WHEELS).withSeed(seed).train(Limits.nodes(100_000));
        Strategy<Wheels, Integer> strategy = Model.strategy(model, Limits.depth(1), seed);
        for (int left = lock.distance(); left > 0; left--) {
            lock = lock.play(strategy.choose(lock));
        }
        assertThat(lock.turn().isOver()).isTrue();
    }

    @Example
    void aGameThatNeverEndsIsReportedAsNotLearnt() {
        List<Progress<Wheels>> reports = new ArrayList<>();
        Learner.tabletop(new Wheels(1, 1, 0, 0, 0), WHEELS)
                .withProgress(reports::add)
                .train(Limits.nodes(100));
        assertThat(reports).singleElement().asString().endsWith("which takes 250 games. Train for longer.");
        Learner.tabletop(new Wheels(1, 1, 0, 0, 0), WHEELS)
                .withProgress(reports::add)
                .train(Limits.nodes(460_000));
        assertThat(reports.get(reports.size() - 1).toString())
                .contains("120 of 120 games unfinished", "Did not learn: most games never ended");
        assertThat(reports.get(reports.size() - 1).verdict()).contains(Progress.Verdict.DID_NOT_LEARN);
    }

    @Example
    void parIsTheShareOfOneSeat() {
        List<Progress<Dash>> reports = new ArrayList<>();
        Learner.tabletop(Dash.of(4, 1), Dash.FEATURES)
                .withProgress(reports::add)
                .train(Limits.nodes(80_000));
        assertThat(reports.get(reports.size() - 1).toString()).contains("par is 25%");
    }
}
