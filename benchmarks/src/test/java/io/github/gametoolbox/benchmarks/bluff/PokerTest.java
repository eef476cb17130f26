package io.github.gametoolbox.benchmarks.bluff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PokerTest {
    private static Stream<Poker> allFrom(Poker state) {
        return Stream.concat(
                Stream.of(state), state.turn().moves().stream().flatMap(move -> allFrom(state.play(move))));
    }

    private static long informationSets(Poker start) {
        return allFrom(start)
                .flatMap(state -> {
                    Turn<Character> turn = state.turn();
                    return turn.isOver() || turn.isChance()
                            ? Stream.empty()
                            : Stream.of(state.guess(turn.seat(), new Dice(1)));
                })
                .distinct()
                .count();
    }

    @Test
    void bothGamesPassTheChecker() {
        Checker.checkTabletop(Poker.KUHN, 100, 1);
        Checker.checkTabletop(Poker.LEDUC, 100, 1);
    }

    @Test
    void kuhnHasItsKnownSizeAndValue() {
        Equilibrium<Poker, Character> mix = Equilibrium.of(Poker.KUHN, Limits.none(), 1);

        assertThat(informationSets(Poker.KUHN)).isEqualTo(12);
        assertThat(mix.payoff(0)).isCloseTo(-1.0 / 18, within(0.0001));
        assertThat(BluffCommand.largerGain(mix)).isLessThan(0.001);
    }

    @Test
    void leducHasItsKnownSizeAndValue() {
        Equilibrium<Poker, Character> mix = Equilibrium.of(Poker.LEDUC, Limits.none(), 1);

        assertThat(informationSets(Poker.LEDUC)).isEqualTo(936);
        assertThat(mix.payoff(0)).isCloseTo(-0.0856, within(0.0001));
        assertThat(BluffCommand.largerGain(mix)).isLessThan(0.001);
    }
}
