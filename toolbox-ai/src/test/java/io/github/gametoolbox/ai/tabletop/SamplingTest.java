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
import org.junit.jupiter.api.Test;

/** What the planners make of random games and of guesses, and how far they say that they may be off. */
class SamplingTest {
    private static final int LEAVE = -1;
    private static final int DRAW = -2;

    /** The first move picks a lane. After so many steps, a draw of ten lots pays 1 as often as the lane's number. */
    private static Scripted lanes(List<Integer> lanes, int steps) {
        return Scripted.solo(at -> {
            if (at == 0) {
                return Turn.of(0, lanes.stream().map(lane -> lane * 1_000).toList());
            }
            if (at < 0) {
                return Turn.over(at + 2);
            }
            return at % 1_000 < steps
                    ? Turn.of(0, List.of(at + 1, at + 2))
                    : Turn.chance(List.of(-1, -2), end -> end == -1 ? at / 1_000 : 10 - at / 1_000);
        });
    }

    @Property(tries = 20, seed = "1")
    void expectimaxJudgesAnUnfinishedLineByRandomGames(@ForAll long seed, @ForAll boolean byDepth) {
        Scripted game = lanes(new Dice(seed).shuffled(List.of(2, 5, 8)), 200);
        Limits limits = byDepth ? Limits.depth(3) : Limits.depth(12).and(Limits.nodes(30_000));
        List<Estimate<Integer>> all = Planner.<Scripted, Integer>expectimax().analyze(game, limits);
        assertThat(all).extracting(Estimate::move).containsExactly(8_000, 5_000, 2_000);
        assertThat(all).allSatisfy(each -> {
            assertThat(each.error()).isBetween(0.05, 0.2);
            assertThat(each.payoff()).isCloseTo(each.move() / 10_000.0, within(each.error()));
        });
    }

    @Test
    void expectimaxDoesNotCashInEarlyForLessThanTheGameIsWorth() {
        Scripted game = Scripted.solo(at -> at < 0
                ? Turn.over(-at)
                : at == 0
                        ? Turn.of(0, List.of(-20, 1))
                        : at == 1 ? Turn.of(0, List.of(-1, 2)) : Turn.of(0, List.of(at < 50 ? at + 1 : -100)));
        assertThat(Planner.<Scripted, Integer>expectimax().bestMove(game, Limits.depth(40)))
                .isOne();
    }

    @Test
    void expectimaxDoesNotAlwaysTakeTheFirstOfMovesThatItCannotTellApart() {
        Scripted endless = Scripted.solo(at -> Turn.of(
                0,
                IntStream.range(1, at % 3 == 0 ? 4 : 3)
                        .mapToObj(step -> at + step)
                        .toList()));
        assertThat(IntStream.range(0, 30)
                        .mapToObj(at -> Planner.<Scripted, Integer>expectimax()
                                        .bestMove(endless.play(at), Limits.nodes(50 + at))
                                - at))
                .contains(1, 2);
    }

    @Test
    void monteCarloIsWithinItsErrorNearlyAlways() {
        Scripted game = lanes(List.of(4, 5), 60);
        List<Estimate<Integer>> all = IntStream.range(0, 100)
                .mapToObj(seed -> Planner.<Scripted, Integer>monteCarlo(seed).analyze(game, Limits.nodes(4_000)))
                .flatMap(List::stream)
                .toList();
        assertThat(all).allMatch(each -> each.error() < 0.35);
        assertThat(all)
                .filteredOn(each -> Math.abs(each.payoff() - each.move() / 10_000.0) > each.error())
                .hasSizeBetween(1, 20);
    }

    @Test
    void anEstimateShowsNoMoreDigitsThanItsErrorLeaves() {
        assertThat(new Estimate<>("a", 0.64123, false, 0.042)).hasToString("a: about 0.64, give or take 0.05");
        assertThat(new Estimate<>("a", -227.3, false, 17)).hasToString("a: about -227, give or take 20");
        assertThat(new Estimate<>("a", 0.333, false, Double.POSITIVE_INFINITY))
                .hasToString("a: about 0.3, from too few games to tell");
    }

    /** Leave with the offer, or draw one of the cards 0 to 9. After some idle steps, that card is paid. */
    private record Draw(double offer, int top, int step) implements TabletopState<Draw, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            if (step == LEAVE || step == 3) {
                return Turn.over(step == LEAVE ? offer : top);
            }
            return Turn.of(0, step == 0 ? List.of(LEAVE, DRAW) : List.of(1));
        }

        @Override
        public Draw play(Integer move) {
            return new Draw(offer, top, move == LEAVE ? LEAVE : step + 1);
        }

        @Override
        public Draw guess(int seat, Dice dice) {
            return step == 0 ? new Draw(offer, dice.nextInt(10), 0) : this;
        }
    }

    @Property(tries = 30, seed = "2")
    void aMoveIsJudgedOverGuessesAndNotByTheCardThatItDraws(
            @ForAll long seed, @ForAll @IntRange(min = 0, max = 9) int top) {
        Planner<Draw, Integer> planner = Planner.monteCarlo(seed, (game, seat) -> game.top);
        assertThat(planner.bestMove(new Draw(3, top, 0), Limits.nodes(100))).isEqualTo(DRAW);
        assertThat(planner.bestMove(new Draw(6, top, 0), Limits.nodes(100))).isEqualTo(LEAVE);
    }

    @Property(tries = 10, seed = "3")
    void rolloutsPutAWrongEvaluationRight(@ForAll long seed) {
        Estimate<Integer> best = Planner.<Draw, Integer>monteCarlo(seed, (game, seat) -> -50)
                .analyze(new Draw(3, 0, 0), Limits.none())
                .get(0);
        assertThat(best.move()).isEqualTo(DRAW);
        assertThat(best.payoff()).isCloseTo(4.5, within(0.5));
    }

    @Property(tries = 10, seed = "5")
    void anOverratedFavouriteDoesNotRaiseTheOtherPayoffs(@ForAll long seed) {
        Estimate<Integer> best = Planner.<Draw, Integer>monteCarlo(seed, (game, seat) -> 50)
                .analyze(new Draw(6, 0, 0), Limits.none())
                .get(0);
        assertThat(best.move()).isEqualTo(LEAVE);
        assertThat(best.payoff()).isCloseTo(6, within(0.5));
    }

    @Test
    void aPlannerThatComesBackToAViewTakesNewDice() {
        Planner<Draw, Integer> planner = Planner.monteCarlo(1, (game, seat) -> game.top);
        List<List<Estimate<Integer>>> answers = Stream.of(3, 3, 4, 3)
                .map(offer -> planner.analyze(new Draw(offer, 0, 0), Limits.nodes(100)))
                .toList();
        assertThat(answers.get(0)).isEqualTo(answers.get(1)).isNotEqualTo(answers.get(3));
    }

    /** Seat 0 holds a secret digit, and may stake 1 on it. After a long wait, seat 1 wins that by naming the digit. */
    private record Naming(int secret, List<Integer> moves) implements TabletopState<Naming, Integer> {
        static final List<Integer> DIGITS = IntStream.range(0, 10).boxed().toList();

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Integer> turn() {
            if (moves.size() == 12) {
                int found = moves.get(11) == secret ? 1 : 0;
                return Turn.over(-found, found);
            }
            return moves.size() == 11
                    ? Turn.of(1, DIGITS)
                    : moves.isEmpty() ? Turn.of(0, List.of(LEAVE, DRAW)) : Turn.chance(DIGITS);
        }

        @Override
        public Naming play(Integer move) {
            return new Naming(
                    secret, Stream.concat(moves.stream(), Stream.of(move)).toList());
        }

        @Override
        public Naming guess(int seat, Dice dice) {
            return seat == 0 ? this : new Naming(dice.nextInt(10), moves);
        }
    }

    @Property(tries = 5, seed = "4")
    void aSeatInAPlayoutDoesNotLearnThePlannersCards(@ForAll long seed) {
        assertThat(Planner.<Naming, Integer>monteCarlo(seed).analyze(new Naming(7, List.of()), Limits.nodes(100_000)))
                .allSatisfy(each -> assertThat(each.payoff()).isCloseTo(-0.1, within(0.035)));
    }
}
