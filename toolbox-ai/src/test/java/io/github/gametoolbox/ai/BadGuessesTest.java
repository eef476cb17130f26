package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** However wrong the guesses are, no proof may suffer. */
class BadGuessesTest {
    @Property(seed = "1")
    void noProofIsFalseAndSolveStaysExact(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 40) int places,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks,
            @ForAll boolean cycles) {
        GraphGame game = cycles ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Minimax<GraphGame, Integer> engine =
                Minimax.builder(new BadGuesses(new Hooks(truth, hooks), seed)).build();
        Dice dice = new Dice(seed);
        for (GraphGame state : dice.shuffled(game.positions())) {
            Limits limits = Limits.depth(1 + dice.nextInt(9)).and(Limits.nodes(dice.nextInt(600)));
            SearchResult<Integer> result = engine.search(state, limits);
            Oracle.assertHonest(result.score(), truth.apply(state));
            Oracle.assertHonest(result.score(), Oracle.after(state, result.move(), truth));
            Oracle.playOut(state, result.line());
            for (ScoredMove<Integer> scored : engine.analyze(state, limits)) {
                Oracle.assertHonest(scored.score(), Oracle.after(state, scored.move(), truth));
            }
            if (dice.nextInt(4) == 0) {
                SearchResult<Integer> exact =
                        dice.nextInt(2) == 0 ? engine.solve(state) : engine.search(state, Limits.none());
                assertThat(exact.score()).isEqualTo(truth.apply(state)).isEqualTo(Oracle.playOut(state, exact.line()));
            }
        }
    }

    @Property(seed = "2", tries = 12)
    void threadsKeepTheProofsTrue(@ForAll long seed) {
        GraphGame game = GraphGame.acyclic(seed, 300);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Minimax<GraphGame, Integer> engine = Minimax.builder(new BadGuesses(new Hooks(truth, Hooks.EVALUATION), seed))
                .threads(2)
                .tableMegabytes(1)
                .build();
        for (GraphGame state : game.positions().subList(0, 10)) {
            Oracle.assertHonest(engine.search(state, Limits.nodes(5_000)).score(), truth.apply(state));
        }
    }

    /** The first side's winning moves are plausible, and only one of the second side's. */
    @Test
    void aGuessedWinIsPlayedAtOnceAndCalledProvenOnlyWhenItIs() {
        Heuristics<Nim, Integer> hopeful = new Heuristics<>() {
            @Override
            public List<Integer> plausibleMoves(Nim state) {
                return state.turn() == Side.FIRST ? state.moves() : List.of(1);
            }
        };
        SearchResult<Integer> lost = Minimax.builder(hopeful).build().search(Nim.of(8, 3), Limits.depth(12));
        assertThat(lost.score().isWin()).isFalse();
        SearchResult<Integer> won = Minimax.builder(hopeful).build().search(Nim.of(7, 3), Limits.depth(12));
        assertThat(won.move()).isEqualTo(3);
        assertThat(won.score()).isEqualTo(Score.win(3));
    }
}
