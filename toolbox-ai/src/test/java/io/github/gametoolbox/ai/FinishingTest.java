package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.internal.solve.RepeatFinder;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A proven win is worth nothing unless playing the engine's move, turn after turn, ends the game with it. */
class FinishingTest {
    private static final int WAYS = 7;

    /** This way proves no upper bound, so an evaluation may rightly draw it elsewhere. It gets no knowledge. */
    private static final int DEPTH_LIMITED = 4;

    private static <S extends GameState<S, M>, M> Function<S, M> player(int way, Supplier<Minimax<S, M>> engines) {
        Minimax<S, M> used = engines.get();
        return state -> switch (way) {
            case 0 -> used.solve(state).move();
            case 1 -> engines.get().solve(state).move();
            case 2 -> used.prove(state).move();
            case 3 -> used.search(state, Limits.none()).move();
            case DEPTH_LIMITED -> used.search(state, Limits.depth(30)).move();
            case 5 -> used.analyze(state, Limits.none()).get(0).move();
            default -> new MonteCarlo<S, M>().search(state, Limits.none()).move();
        };
    }

    @Property(seed = "1")
    void noDefenceGetsAwayFromAProvenWin(
            @ForAll long seed,
            @ForAll @IntRange(min = 3, max = 12) int places,
            @ForAll @IntRange(max = WAYS - 1) int way,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks) {
        GraphGame game = GraphGame.cyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Function<GraphGame, Integer> player =
                player(way, Minimax.builder(new Hooks(truth, way == DEPTH_LIMITED ? 0 : hooks))::build);
        for (GraphGame start : game.positions()) {
            if (truth.apply(start).isWin()) {
                everyDefence(start, start.turn(), truth.apply(start), player, new HashSet<>(), new HashSet<>());
            }
        }
    }

    private static void everyDefence(
            GraphGame state,
            Side winner,
            Score promised,
            Function<GraphGame, Integer> player,
            Set<GraphGame> path,
            Set<GraphGame> done) {
        if (state.outcome().isOver()) {
            assertThat(Oracle.ofEnd(state.outcome(), winner, path.size())).isGreaterThanOrEqualTo(promised);
        } else if (!done.contains(state)) {
            assertThat(path.add(state)).as("no return to %s", state).isTrue();
            for (int move : state.turn() == winner ? List.of(player.apply(state)) : state.moves()) {
                everyDefence(state.play(move), winner, promised, player, path, done);
            }
            path.remove(state);
            done.add(state);
        }
    }

    /** Limits that are enough for a dozen places. */
    private static final List<Limits> AMPLE = List.of(
            Limits.depth(12),
            Limits.nodes(3_000),
            Limits.time(Duration.ofMinutes(1)).and(Limits.depth(12)));

    @Property(seed = "3", tries = 400)
    void aKeptEngineFinishesUnderEveryLimitWhateverItWasAskedBefore(
            @ForAll long seed,
            @ForAll @IntRange(min = 3, max = 12) int places,
            @ForAll @IntRange(max = 2) int limit,
            @ForAll @IntRange(max = Hooks.BOOK - 1) int hooks,
            @ForAll boolean analyzes,
            @ForAll boolean solvedBefore) {
        GraphGame game = GraphGame.cyclic(seed, places);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        // An evaluation that promises more than the win may rightly draw the player away from it.
        Minimax<GraphGame, Integer> engine =
                Minimax.builder(new Hooks(truth, hooks & ~Hooks.EVALUATION)).build();
        if (solvedBefore) {
            game.positions().forEach(engine::solve);
        }
        Function<GraphGame, Integer> player = state -> analyzes
                ? engine.analyze(state, AMPLE.get(limit)).get(0).move()
                : engine.search(state, AMPLE.get(limit)).move();
        for (GraphGame start : game.positions()) {
            if (truth.apply(start).isWin()) {
                everyDefence(start, start.turn(), truth.apply(start), player, new HashSet<>(), new HashSet<>());
            }
        }
    }

    /**
     * The first side walks along a line, where it gains 5 points at place 0, and the second can only pass. The game ends
     * there, or else never. The evaluation is the lead: the one to come if the game ends, and otherwise the one gained.
     */
    private record Errand(int place, boolean ends, boolean gained, Side turn) implements GameState<Errand, Integer> {
        static final Heuristics<Errand, Integer> GUESSED = new Heuristics<>() {
            @Override
            public int evaluate(Errand state) {
                return LEAD.evaluate(state);
            }
        };

        static final Knowledge<Errand, Integer> LEAD = new Knowledge<>() {
            @Override
            public int evaluate(Errand state) {
                return (state.ends || state.gained ? 5 : 0) * (state.turn == Side.FIRST ? 1 : -1);
            }
        };

        @Override
        public List<Integer> moves() {
            return turn == Side.SECOND ? List.of(0) : List.of(1, 0, -1);
        }

        @Override
        public Errand play(Integer step) {
            return new Errand(place + step, ends, gained || place + step == 0, turn.other());
        }

        @Override
        public Outcome outcome() {
            return ends && gained ? Outcome.points(5, 0) : Outcome.ONGOING;
        }
    }

    @Property(seed = "4", tries = 60)
    void aGainInSightIsTakenByTheShortestWay(
            @ForAll @IntRange(min = 1, max = 6) int distance,
            @ForAll @IntRange(max = 2) int limit,
            @ForAll boolean ends,
            @ForAll boolean analyzes) {
        Minimax<Errand, Integer> engine = Minimax.builder(Errand.LEAD).build();
        for (Errand state = new Errand(distance, ends, false, Side.FIRST); !state.gained(); ) {
            int step = analyzes
                    ? engine.analyze(state, AMPLE.get(limit)).get(0).move()
                    : engine.search(state, AMPLE.get(limit)).move();
            assertThat(step).as("the step at %s", state).isEqualTo(-1);
            state = state.play(step).play(0);
        }
    }

    @Property(seed = "5", tries = 40)
    void aSelectiveSearchTakesAGainInSightToo(
            @ForAll @IntRange(min = 1, max = 3) int distance,
            @ForAll @IntRange(max = 2) int limit,
            @ForAll boolean ends) {
        Minimax<Errand, Integer> engine = Minimax.builder(Errand.GUESSED).build();
        Errand state = new Errand(distance, ends, false, Side.FIRST);
        for (int move = 0; move < distance; move++) {
            state = state.play(engine.search(state, AMPLE.get(limit)).move()).play(0);
        }
        assertThat(state.gained()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aMarginThatOnlyTheKnowledgeProvesIsWonToo(int depth) {
        Minimax<Walk, String> engine = Minimax.builder(new Knowledge<Walk, String>() {
                    @Override
                    public Score atLeast(Walk state) {
                        return Score.points(state.turn() == Side.FIRST ? 1 : -1);
                    }

                    @Override
                    public Score atMost(Walk state) {
                        return atLeast(state);
                    }
                })
                .build();
        Walk farFromTheEnd = new Walk(-40, 7, 0, Side.FIRST);
        assertThat(engine.search(farFromTheEnd, Limits.depth(depth)).move()).isEqualTo("step");
        assertThat(engine.prove(farFromTheEnd)).hasToString("step: win by 1");
    }

    /** The first side may step, or go round a loop; the second can only pass. Three steps win by a point. */
    private record Walk(int steps, int loop, int along, Side turn) implements GameState<Walk, String> {
        @Override
        public List<String> moves() {
            return turn == Side.SECOND ? List.of("pass") : List.of("loop", "step");
        }

        @Override
        public Walk play(String move) {
            return move.equals("step")
                    ? new Walk(steps + 1, loop, along, Side.SECOND)
                    : new Walk(steps, loop, move.equals("loop") ? (along + 1) % loop : along, turn.other());
        }

        @Override
        public Outcome outcome() {
            return steps == 3 ? Outcome.points(1, 0) : Outcome.ONGOING;
        }
    }

    @ParameterizedTest
    @CsvSource({"0,1", "1,1", "2,1", "3,1", "4,1", "5,1", "0,300", "5,300", "2,20000"})
    void aWinnerOnPointsDoesNotMarkTime(int way, int loop) {
        Function<Walk, String> player = FinishingTest.<Walk, String>player(way, Minimax::new);
        for (int steps = 0; steps < 3; steps++) {
            assertThat(player.apply(new Walk(steps, loop, 0, Side.FIRST))).isEqualTo("step");
        }
    }

    @Property(seed = "2")
    void aRepeatIsFoundInASmallGameExactlyIfThereIsOne(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 9) int places) {
        GraphGame game = GraphGame.cyclic(seed, places);
        Set<GraphGame> reached = Set.of(game);
        for (int ply = 0; ply < places; ply++) {
            reached = reached.stream()
                    .flatMap(state -> state.moves().stream().map(state::play))
                    .filter(state -> !state.outcome().isOver())
                    .collect(Collectors.toSet());
        }
        assertThat(RepeatFinder.near(TestGames.<GraphGame, Integer>rulesOnly(), game, TestGames.unlimited()))
                .isEqualTo(!reached.isEmpty());
    }
}
