package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class StandingTest {
    /** Chance picks who gets the prize, and the others pay for it. */
    private record Raffle(int seats, double prize, int winner) implements TabletopState<Raffle, Integer> {
        @Override
        public Turn<Integer> turn() {
            if (winner < 0) {
                return winner == -1
                        ? Turn.of(0, List.of(-2))
                        : Turn.chance(IntStream.range(0, seats).boxed().toList());
            }
            return Turn.over(IntStream.range(0, seats)
                    .mapToDouble(seat -> seat == winner ? prize : -prize / (seats - 1))
                    .toArray());
        }

        @Override
        public Raffle play(Integer move) {
            return new Raffle(seats, prize, move);
        }
    }

    @Property(tries = 100, seed = "1")
    void equalPlayersHaveNoLeadAtAll(
            @ForAll @IntRange(min = 2, max = 9) int seats, @ForAll @IntRange(min = 1, max = 999) int tenths) {
        Standing standing =
                Arena.tabletop(new Raffle(seats, tenths / 10.0, -1)).play(game -> -2, game -> -2, 7 * seats, 1);
        assertThat(standing.toString()).contains("payoff 0, lead 0 (");
    }
}
