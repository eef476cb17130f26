package io.github.gametoolbox.benchmarks.montecarlo;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Player;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class UctAndGamesTest {
    private static final int SIZE = 7;

    @Test
    void kalahHasItsKnownMargin() {
        assertThat(new Minimax<Kalah, Integer>().prove(Kalah.start(1)).score()).isEqualTo(Score.points(2));
    }

    @Test
    void hexEndsExactlyWhenAPlainFloodJoinsTheEdges() {
        Player<Hex, Integer> chance = Player.random(1);
        for (int game = 0; game < 200; game++) {
            List<Set<Integer>> stones = List.of(new HashSet<>(), new HashSet<>());
            for (Hex state = Hex.start(SIZE); !state.outcome().isOver(); ) {
                Side side = state.turn();
                Set<Integer> own = stones.get(side == Side.FIRST ? 0 : 1);
                int cell = chance.choose(state);
                own.add(cell);
                state = state.play(cell);
                assertThat(state.outcome().winner().orElse(null)).isEqualTo(joins(own, side) ? side : null);
            }
        }
    }

    private static boolean joins(Set<Integer> stones, Side side) {
        Set<Integer> left = new HashSet<>(stones);
        for (int i = 0; i < SIZE; i++) {
            if (reaches(side == Side.FIRST ? i : 0, side == Side.FIRST ? 0 : i, left, side)) {
                return true;
            }
        }
        return false;
    }

    private static boolean reaches(int x, int y, Set<Integer> left, Side side) {
        if (Math.min(x, y) < 0 || Math.max(x, y) >= SIZE || !left.remove(y * SIZE + x)) {
            return false;
        }
        boolean found = (side == Side.FIRST ? y : x) == SIZE - 1;
        for (int[] step : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}) {
            found |= reaches(x + step[0], y + step[1], left, side);
        }
        return found;
    }

    @Test
    void uctGainsFromMoreNodes() {
        Player<Kalah, Integer> more = new Uct<>(0.7, 3_000, Long.MAX_VALUE, 1);
        Player<Kalah, Integer> fewer = new Uct<>(0.7, 200, Long.MAX_VALUE, 2);
        assertThat(new Arena<>(Kalah.start(4)).play(more, fewer, 40, 1).eloAtLeast())
                .isPositive();
    }
}
