package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Help must not cost more than it gives, and two ways of asking for the same thing must cost about the same. */
class WastedWorkTest {
    /** A ladder with a rung for each number: a move climbs one or two rungs, and now and then keeps the turn. */
    private record Ladder(long seed, int rung) implements GameState<Ladder, Integer> {
        static final int TOP = 120;

        int noise(int salt, int bound) {
            return new Dice(seed + 31L * rung + salt).nextInt(bound);
        }

        @Override
        public Side turn() {
            return noise(0, 5) == 0 ? Side.SECOND : Side.FIRST;
        }

        @Override
        public List<Integer> moves() {
            return List.of(1, 2, 3, 4);
        }

        @Override
        public Ladder play(Integer move) {
            return new Ladder(seed, rung + 1 + move % 2);
        }

        @Override
        public Outcome outcome() {
            return rung < TOP ? Outcome.ONGOING : Outcome.win(Side.SECOND);
        }
    }

    /** "I win in the end" is the usual way to say who wins without knowing how soon. */
    @Property(seed = "1", tries = 40)
    void trueBoundsOfAnyDistanceCostLittle(@ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int oneIn) {
        Ladder start = new Ladder(seed, 0);
        Minimax<Ladder, Integer> plain = new Minimax<>();
        Score exact = plain.prove(start).score();
        Minimax<Ladder, Integer> told = Minimax.builder(new Knowledge<Ladder, Integer>() {
                    @Override
                    public Score atLeast(Ladder state) {
                        boolean tells = state.turn() == Side.SECOND && state.noise(1, oneIn) == 0;
                        return tells ? Score.win(Score.MAX_PLIES) : Score.loss(1);
                    }
                })
                .build();
        assertThat(told.tryProve(start, Limits.nodes(10 * plain.totalNodes())).map(ScoredMove::score))
                .contains(exact);
    }

    @Property(seed = "2", tries = 100)
    void aSearchWithoutLimitsCostsAboutAsMuchAsSolving(@ForAll long seed, @ForAll boolean cycles) {
        GraphGame game = cycles ? GraphGame.cyclic(seed, 400) : GraphGame.acyclic(seed, 400);
        SearchResult<Integer> solved = new Minimax<GraphGame, Integer>().solve(game);
        SearchResult<Integer> searched = new Minimax<GraphGame, Integer>().search(game, Limits.none());
        assertThat(searched.score()).isEqualTo(solved.score());
        assertThat(searched.nodes()).isLessThan(3 * solved.nodes() + 2_000);
    }

    @Test
    void aFinishedProofIsKeptWhenTheLimitComesAfterIt() {
        Kalah start = Kalah.of(3, 2);
        Minimax<Kalah, Integer> told = new Minimax<>();
        told.prove(start);
        for (long nodes = 400; nodes < 2 * told.totalNodes(); nodes += 97) {
            assertThat(new Minimax<Kalah, Integer>()
                            .tryProve(start, Limits.nodes(nodes))
                            .map(ScoredMove::score))
                    .contains(Score.points(4));
        }
    }

    @Test
    void leavingMovesOutKeepsTheEnginesOrderAndChangingTheOrderDoesNot() {
        long unaided = nodesWith(moves -> moves);
        assertThat(nodesWith(moves -> moves.stream().filter(pit -> pit < 99).toList()))
                .isEqualTo(unaided);
        assertThat(nodesWith(moves -> new Dice(3).shuffled(moves))).isGreaterThan(2 * unaided);
    }

    @Test
    void swappingTheLastTwoMovesCostsNextToNothing() {
        UnaryOperator<List<Integer>> swap = moves -> {
            List<Integer> swapped = new ArrayList<>(moves);
            Collections.swap(swapped, moves.size() - 1, Math.max(0, moves.size() - 2));
            return swapped;
        };
        assertThat(nodesWith(swap)).isLessThan(nodesWith(moves -> moves) * 5 / 4);
        assertThat(selectiveNodesWith(swap)).isLessThan(selectiveNodesWith(moves -> moves) * 5 / 4);
    }

    private static long selectiveNodesWith(UnaryOperator<List<Integer>> change) {
        Minimax<Kalah, Integer> engine = Minimax.builder(new Heuristics<Kalah, Integer>() {
                    @Override
                    public int evaluate(Kalah state) {
                        return state.lead();
                    }

                    @Override
                    public List<Integer> plausibleMoves(Kalah state) {
                        return change.apply(state.moves());
                    }
                })
                .build();
        for (int seeds = 3; seeds < 9; seeds++) {
            engine.search(Kalah.of(9, seeds), Limits.depth(8));
        }
        return engine.totalNodes();
    }

    private static long nodesWith(UnaryOperator<List<Integer>> change) {
        return Minimax.builder(new Knowledge<Kalah, Integer>() {
                    @Override
                    public List<Integer> candidates(Kalah state) {
                        return change.apply(Knowledge.super.candidates(state));
                    }
                })
                .build()
                .solve(Kalah.of(4, 3))
                .nodes();
    }
}
