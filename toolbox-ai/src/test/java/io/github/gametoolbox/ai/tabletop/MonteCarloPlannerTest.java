package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonteCarloPlannerTest {
    private static <S extends TabletopState<S, Integer>> List<Estimate<Integer>> analyze(S state, Limits limits) {
        return Planner.<S, Integer>monteCarlo(1).analyze(state, limits);
    }

    @Property(tries = 200, seed = "1")
    void withoutLimitsASmallGameIsSolvedAsByExpectimax(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int seats) {
        Maze maze = Maze.withoutLoops(seed, seats);
        assertThat(analyze(maze, Limits.none()))
                .containsExactlyInAnyOrderElementsOf(
                        Planner.<Maze, Integer>expectimax().analyze(maze, Limits.none()));
    }

    @Property(tries = 300, seed = "2")
    void whateverIsCalledExactAtALimitIsTrue(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int seats,
            @ForAll @IntRange(max = 300) int nodes,
            @ForAll @IntRange(min = 1, max = 9) int depth) {
        Maze maze = Maze.withoutLoops(seed, seats);
        List<Estimate<Integer>> truth = Planner.<Maze, Integer>expectimax().analyze(maze, Limits.none());
        List<Estimate<Integer>> all = analyze(maze, Limits.nodes(nodes).and(Limits.depth(depth)));
        assertThat(all).hasSameSizeAs(truth).allMatch(each -> !each.isExact() || truth.contains(each));
        assertThat(all).extracting(each -> each.payoff() + 0.0).isSortedAccordingTo(Comparator.reverseOrder());
    }

    /** Seats take turns to lay a card from a hidden hand, and the highest of each round wins a point. */
    private record Tricks(List<List<Integer>> hands, List<Integer> laid) implements TabletopState<Tricks, Integer> {
        static final int HAND = 3;

        static Tricks deal(int seats, long seed) {
            List<Integer> deck = new Dice(seed)
                    .shuffled(IntStream.range(0, HAND * seats).boxed().toList());
            return new Tricks(
                    IntStream.range(0, seats)
                            .mapToObj(seat -> deck.subList(HAND * seat, HAND * seat + HAND))
                            .toList(),
                    List.of());
        }

        @Override
        public int seats() {
            return hands.size();
        }

        @Override
        public Turn<Integer> turn() {
            if (laid.size() < HAND * seats()) {
                return Turn.of(laid.size() % seats(), hands.get(laid.size() % seats()));
            }
            double[] points = new double[seats()];
            for (int first = 0; first < laid.size(); first += seats()) {
                List<Integer> round = laid.subList(first, first + seats());
                points[round.indexOf(round.stream().max(Integer::compare).orElseThrow())]++;
            }
            return Turn.over(points);
        }

        @Override
        public Tricks play(Integer card) {
            if (!turn().moves().contains(card)) {
                throw new AssertionError(card + " is not in the hand");
            }
            List<Integer> more = new ArrayList<>(laid);
            more.add(card);
            return new Tricks(
                    hands.stream()
                            .map(hand -> hand.stream()
                                    .filter(held -> !held.equals(card))
                                    .toList())
                            .toList(),
                    more);
        }

        @Override
        public Tricks guess(int seat, Dice dice) {
            List<Integer> unseen = dice.shuffled(hands.stream()
                    .flatMap(List::stream)
                    .filter(card -> !hands.get(seat).contains(card))
                    .sorted()
                    .toList());
            List<List<Integer>> dealt = new ArrayList<>();
            for (int each = 0, next = 0; each < seats(); each++) {
                int size = each == seat ? 0 : hands.get(each).size();
                dealt.add(each == seat ? hands.get(seat) : unseen.subList(next, next + size));
                next += size;
            }
            return new Tricks(dealt, laid);
        }
    }

    @Property(tries = 60, seed = "3")
    void statesThatTheSeatCannotTellApartGetTheSameAnswer(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int seats, @ForAll @IntRange(max = 4) int played) {
        Tricks state = Tricks.deal(seats, seed);
        for (int i = 0; i < played; i++) {
            state = state.play(state.turn().moves().get(0));
        }
        Tricks twin = state.guess(state.turn().seat(), new Dice(~seed));
        Planner<Tricks, Integer> planner = Planner.monteCarlo(seed);
        assertThat(planner.analyze(state, Limits.nodes(400))).isEqualTo(planner.analyze(twin, Limits.nodes(400)));
        assertThat(analyze(Tricks.deal(3, seed), Limits.nodes(100))).noneMatch(Estimate::isExact);
    }

    /** Take 0.6 for sure, or let chance hide a coin and win 1 by calling it. The moves are 0 and 1 throughout. */
    private record Coin(List<Integer> moves) implements TabletopState<Coin, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            if (moves.equals(List.of(0))) {
                return Turn.over(0.6);
            }
            return switch (moves.size()) {
                case 1 -> Turn.chance(List.of(0, 1));
                case 3 -> Turn.over(moves.get(1).equals(moves.get(2)) ? 1 : 0);
                default -> Turn.of(0, List.of(0, 1));
            };
        }

        @Override
        public Coin play(Integer move) {
            List<Integer> more = new ArrayList<>(moves);
            more.add(move);
            return new Coin(more);
        }

        @Override
        public Coin guess(int seat, Dice dice) {
            return moves.size() == 2 ? new Coin(List.of(1, dice.nextInt(2))) : this;
        }
    }

    @Test
    void itDoesNotCountOnSeeingWhatWillBeDealtFaceDown() {
        List<Estimate<Integer>> all = analyze(new Coin(List.of()), Limits.none());
        assertThat(all.get(0)).isEqualTo(new Estimate<>(0, 0.6, true));
        assertThat(all.get(1).payoff()).isCloseTo(0.5, within(0.02));
        assertThat(all.get(1).isExact()).isFalse();
    }

    /** Three lotteries, each too large to list. The second pays most, but only if the seat then chooses well. */
    @ParameterizedTest
    @CsvSource({"1,0", "1e-300,0", "1e307,0", "1,1e9", "1,-1e9"})
    void payoffsOfAnyScaleGiveTheSameChoice(double unit, double base) {
        List<Integer> tickets = IntStream.range(1_000, 1_200).boxed().toList();
        Scripted game = Scripted.solo(at -> switch (at) {
            case 0 -> Turn.of(0, List.of(1, 2, 3));
            case 2 -> Turn.of(0, List.of(4, 5, 6, 7));
            case 1, 3, 4, 5, 6, 7 ->
                Turn.chance(tickets.stream()
                        .map(ticket -> ticket + 1_000 * (at == 6 ? 9 : at < 4 ? 6 : 0))
                        .toList());
            default -> Turn.over(base + unit * (at / 1_000 + at % 2));
        });
        Estimate<Integer> best = analyze(game, Limits.nodes(500)).get(0);
        assertThat(best.move()).isEqualTo(2);
        assertThat(best.isExact()).isFalse();
        assertThat((best.payoff() - base) / unit).isBetween(8.0, 11.0);
    }

    private static final Scripted ENDLESS = Scripted.solo(at -> Turn.of(0, List.of(0, 1, 2)));

    @Test
    void everyKindOfLimitEndsAnEndlessGameWithEveryMoveEstimated() {
        AtomicInteger asked = new AtomicInteger();
        for (Limits limits : List.of(
                Limits.nodes(0),
                Limits.time(Duration.ofNanos(1)),
                Limits.depth(2),
                Limits.none(),
                Limits.until(() -> asked.incrementAndGet() > 500))) {
            assertThat(analyze(ENDLESS, limits)).extracting(Estimate::move).containsExactlyInAnyOrder(0, 1, 2);
        }
    }

    @Test
    void aGameOfFiftyThousandMovesNeedsNoStack() {
        Scripted corridor = Scripted.solo(at -> at == 50_000 ? Turn.over(7) : Turn.of(0, List.of(at + 1)));
        assertThat(analyze(corridor, Limits.none())).containsExactly(new Estimate<>(1, 7, true));
    }

    @Test
    void anInterruptStopsTheSearchAndStaysSet() {
        Thread.currentThread().interrupt();
        assertThat(analyze(ENDLESS, Limits.nodes(Long.MAX_VALUE - 1))).hasSize(3);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void anExceptionOfTheGameReachesTheCallerUnchanged() {
        RuntimeException thrown = new ArithmeticException();
        Scripted failing = Scripted.solo(at -> {
            if (at == 3) {
                throw thrown;
            }
            return Turn.of(0, List.of(at + 1, at + 2));
        });
        assertThatThrownBy(() -> analyze(failing, Limits.none())).isSameAs(thrown);
    }

    private record Forgetful(int card) implements TabletopState<Forgetful, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return Turn.of(0, List.of(card));
        }

        @Override
        public Forgetful play(Integer move) {
            return this;
        }

        @Override
        public Forgetful guess(int seat, Dice dice) {
            return new Forgetful(card + 1);
        }
    }

    @Test
    void aGuessThatChangesTheSeatsOwnMovesIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> analyze(new Forgetful(4), Limits.none()))
                .withMessageContaining("guess() changed the turn of seat 0")
                .withMessageContaining("Forgetful[card=4]");
    }
}
