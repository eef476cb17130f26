package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The engine against plain minimax, on generated games, with every kind of table and every choice of hooks. */
class ExactnessTest {
    private static final long[] TABLE_BYTES = {1, 512, 4_096, 1 << 20};

    private static Minimax<GraphGame, Integer> engine(Function<GraphGame, Score> truth, int hooks, long seed) {
        Random random = new Random(seed);
        Minimax.Builder<GraphGame, Integer> builder = Minimax.builder(new Hooks(truth, hooks));
        int size = random.nextInt(TABLE_BYTES.length + 1);
        if (size < TABLE_BYTES.length) {
            builder.tableBytes(TABLE_BYTES[size]);
        }
        return (random.nextBoolean() ? builder.seed(seed) : builder).build();
    }

    private static void assertSolves(
            Minimax<GraphGame, Integer> engine, GraphGame state, Function<GraphGame, Score> truth) {
        SearchResult<Integer> result = engine.solve(state);
        assertThat(result.score()).isEqualTo(truth.apply(state)).matches(Score::isExact);
        assertThat(Oracle.after(state, result.move(), truth)).isEqualTo(result.score());
        assertThat(Oracle.playOut(state, result.line())).isEqualTo(result.score());
    }

    private static void assertAnalyzes(
            Minimax<GraphGame, Integer> engine, GraphGame state, Limits limits, Function<GraphGame, Score> truth) {
        List<ScoredMove<Integer>> all = engine.analyze(state, limits);
        assertThat(all).extracting(ScoredMove::move).containsExactlyInAnyOrderElementsOf(state.moves());
        assertThat(all).extracting(ScoredMove::score).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(all).allSatisfy(it -> assertThat(it.score()).isEqualTo(Oracle.after(state, it.move(), truth)));
    }

    @Property(seed = "1")
    void theTwoOraclesAgree(@ForAll long seed, @ForAll @IntRange(min = 2, max = 25) int places) {
        GraphGame game = GraphGame.acyclic(seed, places);
        assertThat(Oracle.scores(game).apply(game)).isEqualTo(Oracle.score(game));
    }

    @Property(seed = "2")
    void solveAgreesWithPlainMinimaxOnANewAndAUsedEngine(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 60) int places,
            @ForAll @IntRange(max = Hooks.ALL) int hooks) {
        GraphGame game = GraphGame.acyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Minimax<GraphGame, Integer> engine = engine(truth, hooks, seed);
        for (GraphGame state : new Dice(seed).shuffled(game.positions())) {
            assertSolves(engine, state, truth);
            assertThat(Oracle.reachesTheEnd(state, engine.solve(state).line())).isTrue();
        }
    }

    @Property(seed = "3")
    void gamesThatRepeatAreSolvedExactly(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 40) int places,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks) {
        GraphGame game = GraphGame.cyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Minimax<GraphGame, Integer> engine = engine(truth, hooks, seed);
        for (GraphGame state : new Dice(seed).shuffled(game.positions())) {
            assertSolves(engine, state, truth);
        }
        assertAnalyzes(engine, game, Limits.none(), truth);
    }

    @Property(seed = "4")
    void everyWayOfAskingGivesTheSameAnswer(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 50) int places,
            @ForAll @IntRange(max = Hooks.ALL) int hooks) {
        GraphGame game = GraphGame.acyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Score exact = truth.apply(game);

        ScoredMove<Integer> best = engine(truth, hooks, seed).prove(game);
        assertThat(best.score()).isEqualTo(exact).isEqualTo(Oracle.after(game, best.move(), truth));

        SearchResult<Integer> searched = engine(truth, hooks, seed).search(game, Limits.none());
        assertThat(searched.score()).isEqualTo(exact).isEqualTo(Oracle.after(game, searched.move(), truth));

        assertThat(engine(truth, hooks, seed).winner(game).orElse(null))
                .isEqualTo(
                        exact.isDraw()
                                ? null
                                : exact.isWin() ? game.turn() : game.turn().other());

        assertAnalyzes(engine(truth, hooks, seed), game, Limits.none(), truth);
        assertAnalyzes(engine(truth, hooks, seed), game, Limits.depth(places), truth);
    }

    @Property(seed = "5")
    void aLimitedSearchProvesOnlyWhatIsTrueAndLeavesTheTableSound(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 50) int places,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks,
            @ForAll boolean cycles) {
        GraphGame game = cycles ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Minimax<GraphGame, Integer> engine = engine(truth, hooks, seed);
        Random random = new Random(seed);
        for (GraphGame state : new Dice(seed).shuffled(game.positions())) {
            Limits limits = Limits.depth(1 + random.nextInt(7)).and(Limits.nodes(random.nextInt(400)));
            SearchResult<Integer> result = engine.search(state, limits);
            Oracle.assertHonest(result.score(), truth.apply(state));
            Oracle.assertHonest(result.score(), Oracle.after(state, result.move(), truth));
            for (ScoredMove<Integer> scored : engine.analyze(state, limits)) {
                Oracle.assertHonest(scored.score(), Oracle.after(state, scored.move(), truth));
            }
            if (random.nextInt(4) == 0) {
                assertSolves(engine, state, truth);
            }
        }
    }

    @Property(seed = "6")
    void theLineOfAProvenScoreReachesIt(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 50) int places,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks) {
        GraphGame game = GraphGame.acyclic(seed, places);
        Minimax<GraphGame, Integer> engine = engine(Oracle.scores(game), hooks, seed);
        for (GraphGame state : new Dice(seed).shuffled(game.positions())) {
            SearchResult<Integer> result = engine.search(state, Limits.depth(1 + state.at() % 4));
            if (result.score().isProven()) {
                assertThat(Oracle.reachesTheEnd(state, result.line())).isTrue();
                Oracle.assertHonest(result.score(), Oracle.playOut(state, result.line()));
            }
        }
    }

    @Property(seed = "8")
    void analyzePutsFirstTheMoveThatSearchPlays(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 30) int places,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks,
            @ForAll boolean cycles,
            @ForAll @IntRange(max = 6) int depth) {
        GraphGame game = cycles ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Limits limits = depth == 0 ? Limits.none() : Limits.depth(depth);
        for (GraphGame state : game.positions()) {
            List<ScoredMove<Integer>> all = engine(truth, hooks, seed).analyze(state, limits);
            SearchResult<Integer> played = engine(truth, hooks, seed).search(state, limits);
            Score own = all.stream()
                    .filter(it -> it.move().equals(played.move()))
                    .findAny()
                    .orElseThrow()
                    .score();
            Score first = all.get(0).score();
            if (!all.get(0).move().equals(played.move())) {
                // Only a proof that the search did not have may overrule it.
                assertThat(played.score().isExact()).isFalse();
                assertThat(first).isGreaterThan(own);
                assertThat(first.isProven() || (own.isProven() && !own.equals(played.score())))
                        .isTrue();
            }
        }
    }

    @Property(seed = "7")
    void anEstimateIsThatOfPlainMinimaxWithQuiescence(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int depth, @ForAll boolean noisy) {
        Tree root = new Tree(seed, 0, Side.FIRST);
        Knowledge<Tree, Integer> knowledge = new Knowledge<>() {
            @Override
            public int evaluate(Tree state) {
                return (int) (state.bits() >> 20) % 50;
            }

            @Override
            public List<Integer> noisyMoves(Tree state) {
                return noisy && state.bits() % 3 != 0 ? List.of(2, 0) : List.of();
            }
        };
        Score expected = Oracle.toDepth(root, depth, knowledge);
        SearchResult<Integer> result = Minimax.builder(knowledge).build().search(root, Limits.depth(depth));
        if (result.score().isProven()) {
            Oracle.assertHonest(result.score(), Oracle.score(root));
        } else {
            assertThat(result.score().margin()).isEqualTo(expected.margin());
            assertThat(expected.plies()).isZero();
            assertThat(Oracle.after(root, result.move(), next -> Oracle.toDepth(next, depth - 1, knowledge)))
                    .isEqualTo(expected);
        }
    }

    /** It is large enough, and its lines meet seldom enough, for the last plies to be searched without the table. */
    @Property(seed = "9", tries = 4)
    void theLastPliesGiveTheScoresOfTheFullSearch(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int threads) {
        Knowledge<Tree, Integer> ordered = new Knowledge<>() {
            @Override
            public List<Integer> candidates(Tree state) {
                return List.of(2, 1, 0);
            }
        };
        Tree root = new Tree(seed, -9, Side.FIRST);
        SearchResult<Integer> result =
                Minimax.builder(ordered).threads(threads).build().solve(root);
        assertThat(result.nodes()).isGreaterThan(30_000);
        assertThat(result.score())
                .isEqualTo(new Minimax<Tree, Integer>().prove(root).score())
                .isEqualTo(Oracle.playOut(root, result.line()));
    }

    /** A game without transpositions, three moves wide and up to eight deep. */
    private record Tree(long bits, int ply, Side turn) implements GameState<Tree, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(0, 1, 2);
        }

        @Override
        public Tree play(Integer move) {
            long next = SplitMix.mix(3 * bits + move + 1);
            return new Tree(next, ply + 1, (next & 0x300) == 0 ? turn : turn.other());
        }

        @Override
        public Outcome outcome() {
            if (ply == 8) {
                return Outcome.points((int) (bits & 15), 8);
            }
            return ply > 1 && (bits & 0xF000) == 0 ? Outcome.win(bits > 0 ? turn : turn.other()) : Outcome.ONGOING;
        }
    }
}
