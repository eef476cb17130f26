package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Strategy;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EquilibriumTest {
    private final Equilibrium<Kuhn, String> kuhn = Equilibrium.of(Kuhn.START, Limits.nodes(100_000), 1);

    @Test
    void kuhnPokerCostsTheOpenerAnEighteenth() {
        assertThat(kuhn.payoff(0)).isCloseTo(-1.0 / 18, within(1e-4)).isEqualTo(-kuhn.payoff(1));
        assertThat(kuhn.bestReplyGain(0).orElseThrow()).isLessThan(0.001);
        assertThat(kuhn.bestReplyGain(1).orElseThrow()).isLessThan(0.001);
    }

    @Test
    void theWorstCardBluffsOneTimeInThreeWhateverTheOtherCardIs() {
        assertThat(kuhn.chance(new Kuhn("21", "p"), "b"))
                .isCloseTo(1.0 / 3, within(0.01))
                .isEqualTo(kuhn.chance(new Kuhn("31", "p"), "b"));
        Strategy<Kuhn, String> player = Strategy.of(kuhn, 1);
        List<String> moves = Stream.generate(() -> player.choose(new Kuhn("21", "p")))
                .limit(3_000)
                .toList();
        assertThat(Collections.frequency(moves, "b")).isBetween(900, 1_100);
    }

    @Test
    void aDealtGameComesToTheSame() {
        Equilibrium<Kuhn, String> dealt =
                Equilibrium.dealt(dice -> new Kuhn(Kuhn.DEALS.get(dice.nextInt(6)), ""), Limits.none(), 1);
        assertThat(dealt.payoff(0)).isCloseTo(-1.0 / 18, within(0.004));
        assertThat(dealt.chance(new Kuhn("21", "p"), "b")).isCloseTo(1.0 / 3, within(0.01));
    }

    private static double plainPayoff(Kuhn state, int seat, ToDoubleBiFunction<Kuhn, String> chance) {
        Turn<String> turn = state.turn();
        return turn.isOver()
                ? turn.payoff(seat)
                : turn.moves().stream()
                        .mapToDouble(move -> plainPayoff(state.play(move), seat, chance)
                                * (turn.isChance() ? 1.0 / 6 : chance.applyAsDouble(state, move)))
                        .sum();
    }

    /** A seat has six views, and so 64 plans without dice. One of them is a best reply. */
    @Property(tries = 30, seed = "1")
    void theBestReplyIsTheBestOfAllPlans(
            @ForAll @IntRange(min = 54, max = 2_000) int nodes, @ForAll @IntRange(max = 1) int seat) {
        Equilibrium<Kuhn, String> mix = Equilibrium.of(Kuhn.START, Limits.nodes(nodes + 6), 1);
        double best = IntStream.range(0, 64)
                .mapToDouble(plan -> plainPayoff(Kuhn.START, seat, (state, move) -> {
                    int view = 2 * (state.cards().charAt(seat) - '1')
                            + (state.said().endsWith("b") ? 1 : 0);
                    boolean isPlanned = ((plan >> view & 1) == 1) == move.equals("b");
                    return state.turn().seat() != seat ? mix.chance(state, move) : isPlanned ? 1 : 0;
                }))
                .max()
                .orElseThrow();
        assertThat(mix.payoff(seat)).isCloseTo(plainPayoff(Kuhn.START, seat, mix::chance), within(1e-12));
        assertThat(mix.payoff(seat) + mix.bestReplyGain(seat).orElseThrow()).isCloseTo(best, within(1e-12));
    }

    @Property(tries = 100, seed = "2")
    void noRowOrColumnGainsAgainstMovesMadeAtOnce(@ForAll long seed) {
        Matrix game = Matrix.generated(seed);
        Equilibrium<Matrix, Integer> mix = Equilibrium.of(game, Limits.none(), seed);
        List<Integer> rows = game.turn().moves();
        List<Integer> columns = game.play(0).turn().moves();
        for (int row : rows) {
            assertThat(columns.stream()
                            .mapToDouble(column -> mix.chance(game.play(row), column)
                                    * game.cells().get(row).get(column))
                            .sum())
                    .isLessThan(mix.payoff(0) + 0.01);
        }
        for (int column : columns) {
            assertThat(rows.stream()
                            .mapToDouble(row -> mix.chance(game, row)
                                    * game.cells().get(row).get(column))
                            .sum())
                    .isGreaterThan(mix.payoff(0) - 0.01);
        }
    }

    @Property(tries = 100, seed = "3")
    void withoutSecretsItAgreesWithExpectimax(@ForAll long seed) {
        Maze maze = Maze.withoutLoops(seed, 1);
        Assume.that(maze.turn().moves().size() > 1);
        double best = Planner.<Maze, Integer>expectimax()
                .analyze(maze, Limits.none())
                .get(0)
                .payoff();
        assertThat(Equilibrium.of(maze, Limits.none(), 1).payoff(0)).isCloseTo(best, within(0.001));
    }

    @Test
    void whatItCannotDoIsRefusedWithTheReason() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Equilibrium.of(new Kuhn("12", ""), Limits.none(), 1))
                .withMessageContaining("Equilibrium.dealt");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Equilibrium.of(Kuhn.START, Limits.depth(3), 1))
                .withMessageContaining("depth");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Equilibrium.of(Scripted.solo(at -> Turn.of(0, List.of(1))), Limits.none(), 1))
                .withMessageContaining("come back: position 1");
        assertThatIllegalStateException()
                .isThrownBy(() -> Equilibrium.of(Kuhn.START, Limits.nodes(20), 1))
                .withMessageContaining("within the limits");
        Scripted wide = Scripted.solo(at -> Turn.of(0, Collections.nCopies(10_000_001, 1)));
        assertThatIllegalStateException()
                .isThrownBy(() -> Equilibrium.of(wide, Limits.none(), 1))
                .withMessageContaining("too large for Equilibrium");
        assertThatIllegalStateException()
                .isThrownBy(() -> Equilibrium.dealt((Dice dice) -> wide.play(dice.nextInt(99_999)), Limits.none(), 1))
                .withMessageContaining("10000 different deals");
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Equilibrium.of(Kuhn.START, Limits.none(), 1))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aQuestionWithNoAnswerIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kuhn.chance(new Kuhn("12", "xx"), "b"))
                .withMessageContaining("does not lead to");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kuhn.chance(new Kuhn("12", ""), "x"))
                .withMessageContaining("not a legal move");
        assertThatIllegalArgumentException().isThrownBy(() -> kuhn.chance(Kuhn.START, "12"));
        assertThatIllegalArgumentException().isThrownBy(() -> kuhn.payoff(2));
    }
}
