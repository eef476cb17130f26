package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;

/** MonteCarlo against plain minimax, on generated games with and without cycles. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class MonteCarloProofTest {
    private static GraphGame game(long seed, int places, boolean cycles) {
        return cycles ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
    }

    private static MonteCarlo.Builder<GraphGame, Integer> seeded(long seed) {
        return MonteCarlo.<GraphGame, Integer>builder().seed(seed);
    }

    static boolean isTrue(Score claimed, Score exact) {
        if (claimed.plies() == 0 || claimed.isExact()) {
            return !claimed.isProven() || claimed.equals(exact);
        }
        return claimed.isWin() == exact.isWin() && exact.plies() >= 1 && exact.plies() <= claimed.plies();
    }

    @Property(seed = "1")
    void withoutLimitsEveryScoreIsExact(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 24) int places, @ForAll boolean cycles) {
        GraphGame game = game(seed, places, cycles);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        MonteCarlo<GraphGame, Integer> engine = seeded(seed).build();
        for (GraphGame state : game.positions()) {
            SearchResult<Integer> result = engine.search(state, Limits.none());
            assertThat(List.of(Oracle.after(state, result.move(), truth), Oracle.playOut(state, result.line())))
                    .containsOnly(result.score())
                    .containsOnly(truth.apply(state));
            assertThat(engine.analyze(state, Limits.none()))
                    .isSortedAccordingTo(Comparator.comparing(ScoredMove::score, Comparator.reverseOrder()))
                    .containsExactlyInAnyOrderElementsOf(state.moves().stream()
                            .map(move -> new ScoredMove<>(move, Oracle.after(state, move, truth)))
                            .toList());
        }
    }

    @Property(seed = "2")
    void whateverIsProvenAtALimitOrWithAFullTreeIsTrue(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 50) int places,
            @ForAll boolean cycles,
            @ForAll @IntRange(max = 600) int nodes,
            @ForAll @IntRange(min = 1, max = 80) int capacity) {
        GraphGame game = game(seed, places, cycles);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        MonteCarlo<GraphGame, Integer> engine = seeded(seed).capacity(capacity).build();
        Limits limits = nodes % 5 == 4 ? Limits.none() : Limits.nodes(nodes);
        for (GraphGame state : game.positions()) {
            SearchResult<Integer> result = engine.search(state, limits);
            Score played = Oracle.playOut(state, result.line());
            if (result.score().isProven()) {
                assertThat(played).isEqualTo(result.score());
                assertThat(List.of(truth.apply(state), Oracle.after(state, result.move(), truth)))
                        .allMatch(exact -> isTrue(result.score(), exact));
            }
            assertThat(engine.analyze(state, limits))
                    .hasSameSizeAs(state.moves())
                    .allMatch(it -> isTrue(it.score(), Oracle.after(state, it.move(), truth)));
        }
    }

    @Property(seed = "3")
    void aDepthLimitProvesEveryWinAndLossWithinIt(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 40) int places,
            @ForAll boolean cycles,
            @ForAll @IntRange(min = 1, max = 5) int depth) {
        GraphGame game = game(seed, places, cycles);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        for (GraphGame state : game.positions()) {
            Score exact = truth.apply(state);
            if (exact.plies() > 0) {
                SearchResult<Integer> result = seeded(seed).build().search(state, Limits.depth(depth));
                assertThat(result.line().size()).isLessThanOrEqualTo(depth);
                assertThat(result.score().isProven()).isEqualTo(exact.plies() <= depth);
                assertThat(result.score()).matches(score -> !score.isProven() || score.equals(exact));
            }
        }
    }

    @Property(seed = "4")
    void asManyNodesAsMovesFindAWinInOne(@ForAll long seed, @ForAll @IntRange(min = 2, max = 40) int places) {
        GraphGame game = GraphGame.cyclic(seed, places);
        for (GraphGame state : game.positions()) {
            Outcome win = Outcome.win(state.turn());
            if (state.moves().stream()
                    .anyMatch(move -> state.play(move).outcome().equals(win))) {
                SearchResult<Integer> result = seeded(seed)
                        .capacity(1)
                        .build()
                        .search(state, Limits.nodes(state.moves().size()));
                assertThat(result.score()).isEqualTo(Score.win(1));
                assertThat(state.play(result.move()).outcome()).isEqualTo(win);
            }
        }
    }
}
