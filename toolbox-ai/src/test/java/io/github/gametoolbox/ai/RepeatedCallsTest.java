package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Plain rules work each answer out anew, so a search must not ask a state the same thing twice. */
class RepeatedCallsTest {
    private enum Call {
        MOVES,
        OUTCOME,
        HASH_CODE,
        EVALUATE
    }

    private final List<Counted> played = new ArrayList<>();

    private final class Counted implements GameState<Counted, Integer> {
        final Kalah game;
        final Map<Call, Integer> calls = new EnumMap<>(Call.class);

        Counted(Kalah game) {
            this.game = game;
        }

        Kalah asked(Call call) {
            calls.merge(call, 1, Integer::sum);
            return game;
        }

        @Override
        public Side turn() {
            return game.turn();
        }

        @Override
        public List<Integer> moves() {
            return asked(Call.MOVES).moves();
        }

        @Override
        public Counted play(Integer move) {
            Counted next = new Counted(game.play(move));
            played.add(next);
            return next;
        }

        @Override
        public Outcome outcome() {
            return asked(Call.OUTCOME).outcome();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Counted counted && game.equals(counted.game);
        }

        @Override
        public int hashCode() {
            return asked(Call.HASH_CODE).hashCode();
        }
    }

    private static class ByStores implements Knowledge<Counted, Integer> {
        @Override
        public int evaluate(Counted state) {
            return state.asked(Call.EVALUATE).lead();
        }
    }

    private static final class Selective extends ByStores implements Heuristics<Counted, Integer> {}

    @Test
    void aFullSearchAsksOnce() {
        Minimax.builder(new ByStores()).build().search(new Counted(Kalah.of(6, 4)), Limits.nodes(3_000));
        assertAskedOnce(Call.values());
    }

    @Test
    void aSelectiveSearchAsksOnce() {
        Minimax.builder(new Selective()).build().search(new Counted(Kalah.of(6, 4)), Limits.nodes(3_000));
        assertAskedOnce(Call.values());
    }

    @Test
    void aProofAsksOnce() {
        new Minimax<Counted, Integer>().prove(new Counted(Kalah.of(3, 3)));
        assertAskedOnce(Call.MOVES, Call.OUTCOME, Call.HASH_CODE);
    }

    /** The search checks a small sample of the candidates against the moves of the rules. */
    private void assertAskedOnce(Call... calls) {
        for (Call call : calls) {
            List<Integer> counts = played.stream()
                    .map(state -> state.calls.getOrDefault(call, 0))
                    .filter(count -> count > 0)
                    .toList();
            assertThat(counts).as("%s", call).hasSizeGreaterThan(500);
            assertThat(counts.stream().filter(count -> count > 1).count())
                    .as("states with a second call of %s, of %d", call, counts.size())
                    .isLessThanOrEqualTo(call == Call.MOVES ? counts.size() / 40 : 0);
        }
    }
}
