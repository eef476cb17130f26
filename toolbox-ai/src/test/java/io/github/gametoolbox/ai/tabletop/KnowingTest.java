package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** In the Monte Carlo tree every seat chooses on what it knows, no more and no less. */
class KnowingTest {
    private static final int SHOW = -1;
    private static final int HIDE = -2;

    /**
     * A prize is under one of some cups. Seat 0 has it shown to the last seat or not, and that seat wins 1 by naming the cup.
     * If there are two seats, seat 0 knows the cup and wins 1 otherwise.
     */
    private record Cups(int seats, int cups, int prize, List<Integer> moves) implements TabletopState<Cups, Integer> {
        @Override
        public Turn<Integer> turn() {
            if (moves.size() == 2) {
                int found = moves.get(1) == prize ? 1 : 0;
                return seats == 1 ? Turn.over(found) : Turn.over(1 - found, found);
            }
            return moves.isEmpty()
                    ? Turn.of(0, List.of(SHOW, HIDE))
                    : Turn.of(seats - 1, IntStream.range(0, cups).boxed().toList());
        }

        @Override
        public Cups play(Integer move) {
            return new Cups(seats, cups, prize, moves.isEmpty() ? List.of(move) : List.of(moves.get(0), move));
        }

        @Override
        public Cups guess(int seat, Dice dice) {
            return seat < seats - 1 || moves.contains(SHOW) ? this : new Cups(seats, cups, dice.nextInt(cups), moves);
        }
    }

    private static double payoffOf(int move, Cups start, long seed) {
        return Planner.<Cups, Integer>monteCarlo(seed).analyze(start, Limits.nodes(40_000)).stream()
                .filter(each -> each.move() == move)
                .findAny()
                .orElseThrow()
                .payoff();
    }

    @Property(tries = 15, seed = "1")
    void itUsesWhatAMoveShowsItAndNothingElse(@ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int cups) {
        Cups start = new Cups(1, cups, 1, List.of());
        assertThat(payoffOf(SHOW, start, seed)).isGreaterThan(0.9);
        assertThat(payoffOf(HIDE, start, seed)).isCloseTo(1.0 / cups, within(0.05));
    }

    /** Leave with 0.5, or name the two digits of a safe's code for 1. To be shown them first costs 0.25. */
    private record Safe(int code, List<Integer> moves) implements TabletopState<Safe, Integer> {
        static final List<Integer> DIGITS = IntStream.range(0, 8).boxed().toList();
        static final int LEAVE = -3;

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            if (moves.size() == 3) {
                return Turn.over((8 * moves.get(1) + moves.get(2) == code ? 1 : 0) - (moves.contains(SHOW) ? 0.25 : 0));
            }
            return moves.contains(LEAVE)
                    ? Turn.over(0.5)
                    : Turn.of(0, moves.isEmpty() ? List.of(LEAVE, HIDE, SHOW) : DIGITS);
        }

        @Override
        public Safe play(Integer move) {
            return new Safe(code, Stream.concat(moves.stream(), Stream.of(move)).toList());
        }

        @Override
        public Safe guess(int seat, Dice dice) {
            return moves.contains(SHOW) ? this : new Safe(dice.nextInt(64), moves);
        }
    }

    @Property(tries = 4, seed = "4")
    void itPaysForASecretThatTakesLongToLearnToUse(@ForAll long seed) {
        List<Estimate<Integer>> all =
                Planner.<Safe, Integer>monteCarlo(seed).analyze(new Safe(9, List.of()), Limits.none());
        assertThat(all).extracting(Estimate::move).containsExactly(SHOW, Safe.LEAVE, HIDE);
        assertThat(all.get(0).payoff()).isCloseTo(0.75, within(0.1));
        assertThat(all.get(2).payoff()).isCloseTo(1.0 / 64, within(0.02));
    }

    @Property(tries = 15, seed = "2")
    void anotherSeatUsesWhatItIsShownAndNotWhatThePlannerKnows(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int cups) {
        Cups start = new Cups(2, cups, 1, List.of());
        assertThat(payoffOf(SHOW, start, seed)).isLessThan(0.1);
        assertThat(payoffOf(HIDE, start, seed)).isCloseTo(1 - 1.0 / cups, within(0.15));
    }

    @Property(tries = 20, seed = "3")
    void aMoveMadeFaceDownIsNotSeen(@ForAll long seed) {
        assertThat(Planner.<Matrix, Integer>monteCarlo(seed).analyze(Matrix.ROCK_PAPER_SCISSORS, Limits.nodes(20_000)))
                .allSatisfy(each -> assertThat(each.payoff()).isCloseTo(0, within(0.1)));
        Matrix game = Matrix.generated(seed);
        assertThat(Planner.<Matrix, Integer>monteCarlo(seed)
                        .analyze(game, Limits.nodes(40_000))
                        .get(0)
                        .payoff())
                .isCloseTo(Equilibrium.of(game, Limits.none(), 1).payoff(0), within(0.2));
    }
}
