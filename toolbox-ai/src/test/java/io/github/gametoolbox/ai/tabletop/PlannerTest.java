package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** What expectimax promises besides its payoffs. */
class PlannerTest {
    private static final List<Limits> BOTH_SEARCHES = List.of(Limits.none(), Limits.depth(5));

    private final Planner<Scripted, Integer> planner = Planner.expectimax((state, seat) -> state.at() % 11);
    private final AtomicInteger turns = new AtomicInteger();

    /** It never ends, and lines hardly meet. */
    private final Scripted endless = Scripted.solo(at -> {
        turns.incrementAndGet();
        return Turn.of(0, List.of(3 * at + 1, 3 * at + 2, 3 * at + 3));
    });

    /** Roll on to reach 20 and be paid 1, but a bad roll leads back to the start. */
    private final Scripted ladder = Scripted.solo(at -> {
        turns.incrementAndGet();
        return at >= 20 ? Turn.over(1) : at % 2 == 0 ? Turn.of(0, List.of(at + 1)) : Turn.chance(List.of(0, at + 5));
    });

    @Test
    void everyLimitEndsTheSearchWithAllMoves() {
        for (Limits limits : List.of(
                Limits.nodes(0),
                Limits.nodes(2),
                Limits.nodes(1_000),
                Limits.depth(4),
                Limits.time(Duration.ZERO),
                Limits.time(Duration.ofMillis(5)),
                Limits.until(() -> turns.get() > 500))) {
            turns.set(0);
            assertThat(planner.analyze(endless, limits))
                    .noneMatch(Estimate::isExact)
                    .extracting(Estimate::move)
                    .containsExactlyInAnyOrder(1, 2, 3);
        }
    }

    @Test
    void aNodeLimitBoundsTheWorkAndRepeatsItsAnswer() {
        List<Estimate<Integer>> first = planner.analyze(endless, Limits.nodes(1_000));
        assertThat(turns.get()).isBetween(1_000, 1_002);
        assertThat(planner.analyze(endless, Limits.nodes(1_000))).isEqualTo(first);
    }

    @Test
    void theTableSearchesAStateOnceForEachDepth() {
        Scripted grid = Scripted.solo(at -> {
            turns.incrementAndGet();
            return Turn.of(0, List.of(at + 1, at + 2));
        });
        planner.analyze(grid, Limits.depth(40));
        assertThat(turns.get()).isLessThan(2_000);
    }

    @Test
    void aKeptPlannerSolvesOnce() {
        planner.analyze(ladder, Limits.none());
        int solving = turns.getAndSet(0);
        assertThat(planner.analyze(ladder.play(6), Limits.none())).allMatch(Estimate::isExact);
        assertThat(turns.getAndSet(0)).isLessThanOrEqualTo(3);
        Planner.<Scripted, Integer>expectimax().analyze(ladder, Limits.none());
        assertThat(turns.get()).isEqualTo(solving).isGreaterThan(3);
    }

    @Test
    void aSmallGameWithRepeatsIsSolvedWithinLimitsToo() {
        assertThat(planner.analyze(ladder, Limits.nodes(100_000))).allMatch(Estimate::isExact);
        assertThat(turns.get()).isLessThan(1_000);
    }

    @Test
    void aLongGameDoesNotOverflowTheStack() {
        Scripted line = Scripted.solo(at -> at == 90_000 ? Turn.over(7) : Turn.of(0, List.of(at + 1)));
        for (Limits limits : List.of(Limits.depth(90_000), Limits.none())) {
            assertThat(planner.analyze(line, limits)).containsExactly(new Estimate<>(1, 7, true));
        }
    }

    @Test
    void aGameWithTooManyMovesIsRefused() {
        Scripted wide = Scripted.solo(at -> Turn.of(0, at == 0 ? List.of(1) : Collections.nCopies(32_000_000, 0)));
        assertThatIllegalStateException()
                .isThrownBy(() -> planner.analyze(wide, Limits.none()))
                .withMessageContainingAll("too large to solve", "4000000 states", "Limits");
        assertThat(planner.analyze(ladder, Limits.none())).allMatch(Estimate::isExact);
    }

    @Test
    void anInterruptEndsTheSearchAndStaysSet() {
        Scripted interrupting = Scripted.solo(at -> {
            if (turns.get() == 100) {
                Thread.currentThread().interrupt();
            }
            return endless.script().apply(at);
        });
        for (Limits limits : List.of(Limits.none(), Limits.depth(50))) {
            turns.set(0);
            List<Estimate<Integer>> all = planner.analyze(interrupting, limits);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(all).hasSize(3).noneMatch(Estimate::isExact);
            assertThat(turns.get()).isLessThan(110);
        }
    }

    @Test
    void theGamesExceptionArrivesUnchangedAndThePlannerGoesOn() {
        RuntimeException own = new ArithmeticException();
        for (Limits limits : BOTH_SEARCHES) {
            Scripted failing = later(at -> {
                throw own;
            });
            assertThatThrownBy(() -> planner.analyze(failing, limits)).isSameAs(own);
            assertThat(planner.analyze(ladder, limits)).hasSize(1);
        }
    }

    @Test
    void aSecondSearchAtTheSameTimeIsRefused() {
        Scripted nested =
                later(at -> Turn.over(planner.analyze(ladder, Limits.none()).size()));
        assertThatIllegalStateException()
                .isThrownBy(() -> planner.analyze(nested, Limits.none()))
                .withMessageContaining("already searching");
    }

    /** A game that gets to the given turn in position 2. */
    private static Scripted later(IntFunction<Turn<Integer>> turn) {
        return Scripted.solo(at -> at == 2 ? turn.apply(at) : Turn.of(0, List.of(at + 1)));
    }

    private void assertBroken(Turn<Integer> turn, String message) {
        for (Limits limits : BOTH_SEARCHES) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> planner.analyze(later(at -> turn), limits))
                    .withMessageContainingAll(message, "position 2");
        }
    }

    @Test
    void aBrokenContractIsNamedWithItsState() {
        assertBroken(Turn.of(1, List.of(3)), "seat 1");
        assertBroken(Turn.of(-1, List.of(3)), "seat -1");
        assertBroken(Turn.of(0, List.of()), "no moves");
        assertBroken(Turn.chance(List.of()), "no moves");
        assertBroken(Turn.of(0, Collections.<Integer>nCopies(1, nothing())), "A move is null");
        assertBroken(Turn.chance(List.of(3, 4), next -> next - 3), "the weight 0");
        assertBroken(Turn.over(1, 2), "one payoff for each seat");
        assertBroken(Turn.over(Double.NaN), "NaN");
        assertBroken(Turn.over(Double.POSITIVE_INFINITY), "Infinity");
        assertBroken(nothing(), "turn() gave null");
    }

    @SuppressWarnings({"NullAway", "TypeParameterUnusedInFormals"}) // A user's code may give null.
    private static <T> T nothing() {
        return null;
    }

    @Test
    void anEvaluationMustBeFinite() {
        Planner<Scripted, Integer> judging = Planner.expectimax((state, seat) -> Double.NaN);
        assertThatIllegalStateException()
                .isThrownBy(() -> judging.analyze(endless, Limits.depth(1)))
                .withMessageContainingAll("evaluation", "NaN", "position 1");
    }

    @Test
    void hugeWeightsAndPayoffsDoNotOverflow() {
        Scripted huge = Scripted.solo(at -> switch (at) {
            case 0 -> Turn.of(0, List.of(1));
            case 1 -> Turn.chance(List.of(2, 3), next -> Integer.MAX_VALUE);
            default -> Turn.over(at == 2 ? 0x1p1022 : 0);
        });
        for (Limits limits : BOTH_SEARCHES) {
            assertThat(planner.analyze(huge, limits)).containsExactly(new Estimate<>(1, 0x1p1021, true));
        }
    }

    @Test
    void aSeatMustBeToMove() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.analyze(ladder.play(1), Limits.none()))
                .withMessageContainingAll("chance's turn", "position 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> planner.analyze(ladder.play(20), Limits.none()))
                .withMessageContainingAll("over", "position 20");
    }

    /** In step 1 a coin is tossed under a cup, and in step 2 the seat calls it. */
    private record Cup(int step, int coin, int call) implements TabletopState<Cup, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            List<Integer> sides = List.of(0, 1);
            return step == 3 ? Turn.over(coin == call ? 1 : 0) : step == 1 ? Turn.chance(sides) : Turn.of(0, sides);
        }

        @Override
        public Cup play(Integer side) {
            return new Cup(step + 1, step == 1 ? side : coin, side);
        }

        @Override
        public Cup guess(int seat, Dice dice) {
            return step == 2 ? new Cup(step, dice.nextInt(2), call) : new Cup(step, coin, call);
        }
    }

    @Test
    void aSecretIsRefusedWhetherItIsAheadOrGuessedByLuck() {
        for (Cup start : List.of(new Cup(0, 0, 0), new Cup(2, 0, 0), new Cup(2, 1, 0))) {
            for (Limits limits : BOTH_SEARCHES) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Planner.<Cup, Integer>expectimax().analyze(start, limits))
                        .withMessageContainingAll("peek", "Planner.monteCarlo", "step=2");
            }
        }
    }

    @Test
    void aGuessThatOnlyCopiesTheStateHidesNothing() {
        assertThat(Planner.<Cup, Integer>expectimax().analyze(new Cup(0, 0, 0), Limits.depth(2)))
                .hasSize(2);
    }
}
