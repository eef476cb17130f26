package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TwoSeats;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayerTest {
    private static final Sticks TEN = new Sticks(10, Side.FIRST);

    private static List<Integer> choices(Player<Sticks, Integer> player, int count) {
        return Stream.generate(() -> player.choose(TEN)).limit(count).toList();
    }

    @Test
    void aRandomPlayerIsEvenAndFollowsItsSeed() {
        assertThat(Collections.frequency(choices(Player.random(1), 1000), 1)).isBetween(450, 550);
        assertThat(choices(Player.random(7), 40)).isEqualTo(choices(Player.random(7), 40));
        assertThat(choices(Player.random(7), 40)).isNotEqualTo(choices(Player.random(8), 40));
    }

    /** The top bits of the first outputs of the published SplitMix64 for seed 0: e220..., 6e78..., 06c4..., f88b... */
    @Test
    void aRandomPlayerIsTheSameEverywhere() {
        assertThat(choices(Player.random(0), 4)).containsExactly(2, 1, 1, 2);
    }

    @Test
    void evenTheWeakestLevelTakesAWinInOne() {
        for (long seed = 0; seed < 20; seed++) {
            Player<Sticks, Integer> weak =
                    Player.of(Minimax.<Sticks, Integer>builder().seed(seed).build(), Limits.depth(1));
            assertThat(weak.choose(new Sticks(2, Side.FIRST))).isEqualTo(2);
        }
    }

    @Test
    void anOnlyMoveIsPlayedWithoutASearch() {
        Limits noSearch = Limits.until(() -> {
            throw new AssertionError("It searched");
        });
        Player<Sticks, Integer> player = Player.of(new Minimax<Sticks, Integer>(), noSearch);
        assertThat(player.choose(new Sticks(1, Side.FIRST))).isEqualTo(1);
        assertThatIllegalArgumentException().isThrownBy(() -> player.choose(new Sticks(0, Side.FIRST)));

        Strategy<TwoSeats<Sticks, Integer>, Integer> strategy =
                Strategy.of(Planner.<TwoSeats<Sticks, Integer>, Integer>monteCarlo(1), noSearch);
        assertThat(strategy.choose(new TwoSeats<>(new Sticks(1, Side.FIRST)))).isEqualTo(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> strategy.choose(new TwoSeats<>(new Sticks(0, Side.FIRST))));
    }
}
