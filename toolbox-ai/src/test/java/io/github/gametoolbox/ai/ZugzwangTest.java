package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** A pass that is offered where having to move is what loses may put a win off, but not hide it for good. */
class ZugzwangTest {
    private static final int MOVES = 4;

    /**
     * The game is endless, and the first side is a little ahead, unless it opens with the trap. Then it seems to have nothing,
     * but any move of the second side lets it win. A pass would get the second side out.
     */
    private record Trap(int trap, int ply, boolean set, Side turn, long noise) implements GameState<Trap, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(0, 1, 2, 3);
        }

        @Override
        public Trap play(Integer move) {
            return new Trap(trap, ply + 1, ply == 0 ? move == trap : set, turn.other(), 31 * noise + move);
        }

        @Override
        public Outcome outcome() {
            return set && ply == 3 && turn == Side.SECOND ? Outcome.win(Side.FIRST) : Outcome.ONGOING;
        }
    }

    private static final Heuristics<Trap, Integer> ALWAYS_PASSES = new Heuristics<>() {
        @Override
        public int evaluate(Trap state) {
            int lead = (state.set ? 0 : 80) + new Dice(state.noise).nextInt(16);
            return state.turn == Side.FIRST ? lead : -lead;
        }

        @Override
        public Optional<Trap> pass(Trap state) {
            return Optional.of(new Trap(state.trap, state.ply, state.set, state.turn.other(), state.noise));
        }
    };

    @Property(seed = "1", tries = 12)
    void aDeepSearchSeesThroughAWrongPass(@ForAll long seed, @ForAll @IntRange(max = MOVES - 1) int trap) {
        Trap start = new Trap(trap, 0, false, Side.FIRST, seed);
        assertThat(Minimax.builder(ALWAYS_PASSES).build().search(start, Limits.nodes(300_000)))
                .extracting(SearchResult::move, SearchResult::score)
                .containsExactly(trap, Score.win(3));
    }
}
