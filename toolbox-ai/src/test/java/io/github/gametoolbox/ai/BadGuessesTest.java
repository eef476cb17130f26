package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Heuristics that are as wrong as they may be, over knowledge that is true: no proof may suffer. */
class BadGuessesTest {
    private record BadGuesses(Hooks truth, long seed) implements Heuristics<GraphGame, Integer> {
        private int noise(GraphGame state, int salt, int bound) {
            return new Dice(seed + 1_000L * state.at() + salt).nextInt(bound);
        }

        private boolean uses(int guess) {
            return new Dice(seed + guess).nextInt(3) > 0;
        }

        @Override
        public List<Integer> plausibleMoves(GraphGame state) {
            List<Integer> all = new Dice(seed + state.at()).shuffled(state.moves());
            return uses(1) ? all.subList(0, noise(state, 1, all.size() + 1)) : state.moves();
        }

        @Override
        public int priority(GraphGame state, Integer move) {
            return uses(2)
                    ? List.of(Integer.MIN_VALUE, -1, 0, 0, 1, Integer.MAX_VALUE).get(noise(state, move, 6))
                    : 0;
        }

        @Override
        public boolean isThreatened(GraphGame state) {
            return uses(3) && noise(state, 3, 3) == 0;
        }

        /** It jumps to any place at all. */
        @Override
        public Optional<GraphGame> pass(GraphGame state) {
            return uses(4) ? Optional.of(state.play(noise(state, 4, state.places()))) : Optional.empty();
        }

        @Override
        public Optional<ToLongFunction<GraphGame>> hash() {
            return uses(5) ? Optional.of(state -> noise(state, 5, uses(6) ? 1_000 : 5)) : Optional.empty();
        }

        @Override
        public int evaluate(GraphGame state) {
            return truth.evaluate(state) * (uses(7) ? 1 : Score.MAX_MARGIN / 6);
        }

        @Override
        public List<Integer> noisyMoves(GraphGame state) {
            return truth.noisyMoves(state);
        }

        @Override
        public List<Integer> candidates(GraphGame state) {
            return truth.candidates(state);
        }

        @Override
        public Score atLeast(GraphGame state) {
            return truth.atLeast(state);
        }

        @Override
        public Score atMost(GraphGame state) {
            return truth.atMost(state);
        }

        @Override
        public Optional<ToLongFunction<GraphGame>> key() {
            return truth.key();
        }
    }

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
