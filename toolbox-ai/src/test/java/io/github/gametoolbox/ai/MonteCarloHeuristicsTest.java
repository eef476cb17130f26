package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** MonteCarlo with true knowledge and deliberately bad guesses. One engine serves every position, so trees are reused. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, tries = 300)
class MonteCarloHeuristicsTest {
    /** It finds only the worst moves plausible, and is sure to win where it loses. */
    private record Misleading(Function<GraphGame, Score> truth, Hooks hooks, int playoutPlies)
            implements Heuristics<GraphGame, Integer> {
        @Override
        public List<Integer> candidates(GraphGame state) {
            return hooks.candidates(state);
        }

        @Override
        public Score atLeast(GraphGame state) {
            return hooks.atLeast(state);
        }

        @Override
        public Score atMost(GraphGame state) {
            return hooks.atMost(state);
        }

        @Override
        public Optional<ScoredMove<Integer>> bookMove(GraphGame state) {
            return hooks.bookMove(state);
        }

        @Override
        public List<Integer> plausibleMoves(GraphGame state) {
            return state.moves().stream()
                    .filter(move -> !Oracle.after(state, move, truth).equals(truth.apply(state)))
                    .toList();
        }

        @Override
        public int priority(GraphGame state, Integer move) {
            return move % 3 - 1;
        }

        @Override
        public boolean isThreatened(GraphGame state) {
            return state.at() % 4 == 0;
        }

        @Override
        public double winChance(GraphGame state) {
            return truth.apply(state).isLoss() ? 1 : 0;
        }
    }

    private static MonteCarlo.Builder<GraphGame, Integer> misled(GraphGame game, long seed, int hooks) {
        Function<GraphGame, Score> truth = Oracle.scores(game);
        return MonteCarlo.builder(new Misleading(truth, new Hooks(truth, hooks), (int) (seed & 3)))
                .seed(seed);
    }

    private static GraphGame game(long seed, int places) {
        return (seed & 4) == 0 ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
    }

    @Property(seed = "1")
    void withoutLimitsEveryScoreIsExact(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 20) int places,
            @ForAll @IntRange(max = Hooks.ALL) int hooks) {
        GraphGame game = game(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        MonteCarlo<GraphGame, Integer> engine = misled(game, seed, hooks).build();
        for (GraphGame state : game.positions()) {
            SearchResult<Integer> result = engine.search(state, Limits.none());
            assertThat(List.of(result.score(), Oracle.after(state, result.move(), truth)))
                    .containsOnly(truth.apply(state));
            assertThat(engine.analyze(state, Limits.none()))
                    .hasSameSizeAs(state.moves())
                    .allMatch(it -> it.score().equals(Oracle.after(state, it.move(), truth)));
        }
    }

    @Property(seed = "2", tries = 600)
    void noProofIsFalseInAGamePlayedWithOneEngine(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 50) int places,
            @ForAll @IntRange(max = Hooks.ALL) int hooks,
            @ForAll @IntRange(max = 400) int nodes,
            @ForAll @IntRange(min = 1, max = 400) int capacity) {
        GraphGame game = game(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        MonteCarlo<GraphGame, Integer> engine =
                misled(game, seed, hooks).capacity(capacity).build();
        Dice dice = new Dice(seed);
        GraphGame state = game;
        for (int ply = 0; ply < 30; ply++) {
            GraphGame here = state;
            if (dice.nextInt(4) == 0) {
                assertThat(engine.analyze(here, Limits.nodes(nodes)))
                        .allMatch(it -> MonteCarloProofTest.isTrue(it.score(), Oracle.after(here, it.move(), truth)));
            } else {
                SearchResult<Integer> result = engine.search(here, Limits.nodes(nodes));
                assertThat(List.of(truth.apply(here), Oracle.after(here, result.move(), truth)))
                        .allMatch(exact -> MonteCarloProofTest.isTrue(result.score(), exact));
            }
            GraphGame next =
                    here.play(here.moves().get(dice.nextInt(here.moves().size())));
            state = next.outcome().isOver() ? game : next;
        }
    }

    @Property(seed = "3")
    void aDepthLimitProvesEveryWinAndLossWithinIt(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 30) int places,
            @ForAll @IntRange(min = 1, max = 4) int depth) {
        GraphGame game = game(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        MonteCarlo<GraphGame, Integer> engine = misled(game, seed, 0).build();
        for (GraphGame state : game.positions()) {
            Score exact = truth.apply(state);
            if (exact.plies() > 0 && exact.plies() <= depth) {
                assertThat(engine.search(state, Limits.depth(depth)).score()).isEqualTo(exact);
            }
        }
    }

    private static SearchResult<Integer> searchKalah(Heuristics<Kalah, Integer> heuristics) {
        return MonteCarlo.builder(heuristics).build().search(Kalah.of(6, 4), Limits.nodes(600));
    }

    private interface Judging extends Heuristics<Kalah, Integer> {
        @Override
        double winChance(Kalah state);

        @Override
        default int playoutPlies() {
            return 0;
        }
    }

    @Test
    void aPlayoutThatIsCutShortTakesTheChanceOfWinning() {
        SearchResult<Integer> result = searchKalah((Judging) state -> state.turn() == Side.FIRST ? 0.8 : 0.2);
        assertThat(result.score().margin()).isBetween(50, 60);
    }

    @Test
    void certaintyIsNeverClaimedWithoutAProof() {
        Judging sure = state -> state.turn() == Side.FIRST ? 1 : 0;
        assertThat(searchKalah(sure).score()).hasToString("about +99");
        Judging afterAPly = new Judging() {
            @Override
            public double winChance(Kalah state) {
                return sure.winChance(state);
            }

            @Override
            public int playoutPlies() {
                return 1;
            }
        };
        MonteCarlo<Kalah, Integer> engine = MonteCarlo.builder(afterAPly).build();
        assertThat(engine.search(Kalah.of(6, 4), Limits.nodes(20)).score().margin())
                .isBetween(1, 50);
        assertThat(engine.search(Kalah.of(6, 4), Limits.nodes(40_000)).score()).hasToString("about +99");
    }

    @Test
    void ofMovesThatLookAlikeTheOneWithPriorityIsPlayed() {
        for (int pit = 0; pit < 6; pit++) {
            int favourite = pit;
            SearchResult<Integer> result = searchKalah(new Judging() {
                @Override
                public double winChance(Kalah state) {
                    return 0.5;
                }

                @Override
                public int priority(Kalah state, Integer move) {
                    return move == favourite ? 1 : 0;
                }
            });
            assertThat(result.move()).isEqualTo(favourite);
        }
    }

    @Test
    void aBadChanceAndABadLengthAreRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> searchKalah((Judging) state -> Double.NaN))
                .withMessageStartingWith("winChance() gave NaN, but a chance is from 0 to 1. The state: Kalah");
        assertThatIllegalStateException()
                .isThrownBy(() -> searchKalah(new Heuristics<>() {
                    @Override
                    public int playoutPlies() {
                        return -1;
                    }
                }))
                .withMessage("playoutPlies() gave -1, but must give 0 or more");
    }
}
