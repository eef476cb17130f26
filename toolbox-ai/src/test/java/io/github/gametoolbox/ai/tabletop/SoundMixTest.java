package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** An equilibrium plays fairly, and plays well in positions that are seldom met. */
class SoundMixTest {
    /** Seats take turns to move a queen towards the corner, and who gets there wins. A position is 200 x + 2 y + the seat. */
    private static Turn<Integer> queen(int at) {
        int x = at / 200;
        int y = at % 200 / 2;
        int seat = at % 2;
        List<Integer> moves = IntStream.rangeClosed(1, 9)
                .flatMap(far -> IntStream.of(
                        far <= x ? 200 * far : 0, far <= y ? 2 * far : 0, far <= Math.min(x, y) ? 202 * far : 0))
                .filter(step -> step > 0)
                .mapToObj(step -> (at - step) ^ 1)
                .toList();
        return moves.isEmpty() ? Turn.over(2 * seat - 1, 1 - 2 * seat) : Turn.of(seat, moves);
    }

    private static double loss(Equilibrium<Scripted, Integer> mix, Scripted state) {
        List<Estimate<Integer>> truth = Planner.<Scripted, Integer>expectimax().analyze(state, Limits.none());
        return truth.get(0).payoff()
                - truth.stream()
                        .mapToDouble(each -> each.payoff() * mix.chance(state, each.move()))
                        .sum();
    }

    @Test
    void noWinIsGivenBackAfterAnyBlunder() {
        Scripted start = new Scripted(2, 200 * 9 + 2 * 9, SoundMixTest::queen);
        Equilibrium<Scripted, Integer> mix = Equilibrium.of(start, Limits.none(), 1);
        for (int at = 2; at < 200 * 9; at++) {
            if (at % 200 < 2 * 9) {
                assertThat(loss(mix, start.play(at))).as("position " + at).isLessThan(0.01);
            }
        }
    }

    /** Seat 0 takes 9, or else plays a matrix that pays it 3 at most. */
    private record Detour(Matrix matrix, int way) implements TabletopState<Detour, Integer> {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Integer> turn() {
            return way == 0 ? Turn.of(0, List.of(1, 2)) : way == 1 ? Turn.over(9, -9) : matrix.turn();
        }

        @Override
        public Detour play(Integer move) {
            return way == 0 ? new Detour(matrix, move) : new Detour(matrix.play(move), way);
        }

        @Override
        public Detour guess(int seat, Dice dice) {
            return new Detour(matrix.guess(seat, dice), way);
        }
    }

    @Property(tries = 30, seed = "1")
    void afterABlunderItStillMixesItsMovesRightly(@ForAll long seed) {
        Matrix matrix = Matrix.generated(seed);
        Equilibrium<Detour, Integer> mix = Equilibrium.of(new Detour(matrix, 0), Limits.none(), 1);
        double value = Equilibrium.of(matrix, Limits.none(), 1).payoff(0);
        for (int row : matrix.turn().moves()) {
            Detour chosen = new Detour(matrix.play(row), 2);
            assertThat(chosen.turn().moves().stream()
                            .mapToDouble(column -> mix.chance(chosen, column)
                                    * chosen.play(column).turn().payoff(0))
                            .sum())
                    .isLessThan(value + 0.1);
        }
    }

    /** A coin is tossed and called. The guess turns the true coin over or not, so the same dice give the coin away. */
    private record Toss(int coin, int call) implements TabletopState<Toss, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return coin < 0
                    ? Turn.chance(List.of(0, 1))
                    : call < 0 ? Turn.of(0, List.of(0, 1)) : Turn.over(call == coin ? 1 : 0);
        }

        @Override
        public Toss play(Integer side) {
            return coin < 0 ? new Toss(side, -1) : new Toss(coin, side);
        }

        @Override
        public Toss guess(int seat, Dice dice) {
            return coin < 0 ? this : new Toss(coin ^ dice.nextInt(2), call);
        }
    }

    @Test
    void aGuessThatLeaksIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Equilibrium.of(new Toss(-1, -1), Limits.none(), 1))
                .withMessageContaining("guess() leaks a secret to seat 0")
                .withMessageContaining("Toss[coin=");
    }

    /**
     * Seat 0 holds a 0 or a 1, or once in a billion deals a 2. It shows its card and gets a quarter of its number, or bets. Seat 1
     * then folds for nothing, or calls and pays 1 if the card is a 2. Otherwise a call wins 1.
     */
    private record Joker(int card, String said) implements TabletopState<Joker, String> {
        static Joker deal(Dice dice) {
            return new Joker(dice.nextInt(1_000_000_000) == 0 ? 2 : dice.nextInt(2), "");
        }

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<String> turn() {
            double gain = said.equals("show") ? card / 4.0 : said.equals("fold") ? 0 : card == 2 ? 1 : -1;
            return switch (said) {
                case "" -> Turn.of(0, List.of("show", "bet"));
                case "bet" -> Turn.of(1, List.of("fold", "call"));
                default -> Turn.over(gain, -gain);
            };
        }

        @Override
        public Joker play(String word) {
            return new Joker(card, word);
        }

        @Override
        public Joker guess(int seat, Dice dice) {
            return seat == 0 ? this : new Joker(deal(dice).card, said);
        }
    }

    /** A seat that knew of the 2 would fold, and then showing it would be better. */
    @Test
    void aDealThatWasNeverDrawnIsPlayedWellAgainstASeatThatDoesNotExpectIt() {
        Equilibrium<Joker, String> mix = Equilibrium.dealt(Joker::deal, Limits.none(), 1);
        assertThat(mix.chance(new Joker(2, "bet"), "call")).isCloseTo(1, within(0.01));
        assertThat(mix.chance(new Joker(2, ""), "bet")).isCloseTo(1, within(0.01));
    }
}
