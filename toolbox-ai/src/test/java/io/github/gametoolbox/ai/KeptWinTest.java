package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** An engine that has announced a win goes on to win under the same limits, whatever it guesses and whatever the defence. */
class KeptWinTest {
    /** Hooks whose proofs the search makes itself. With the others, a win can be known before the way to it is. */
    private static final int OWN_PROOFS = Hooks.EVALUATION | Hooks.NOISY;

    private static Engine<GraphGame, Integer> engine(GraphGame game, long seed, int kind, int hooks) {
        Hooks truth = new Hooks(Oracle.scores(game), hooks);
        Knowledge<GraphGame, Integer> knowledge = kind % 2 == 0 ? truth : new BadGuesses(truth, seed);
        return kind < 2
                ? Minimax.builder(knowledge).seed(seed).build()
                : MonteCarlo.builder(knowledge).seed(seed).build();
    }

    @Property(seed = "1", tries = 500)
    void underALimitOfDepth(
            @ForAll long seed,
            @ForAll @IntRange(max = 3) int kind,
            @ForAll @IntRange(max = Hooks.ALL) int hooks,
            @ForAll @IntRange(min = 1, max = 5) int depth) {
        GraphGame game = generated(seed);
        playEverywhere(game, engine(game, seed, kind, hooks), Limits.depth(depth), seed);
    }

    @Property(seed = "2", tries = 1_500)
    void underAnyLimitOfNodes(
            @ForAll long seed,
            @ForAll @IntRange(max = 3) int kind,
            @ForAll @IntRange(max = OWN_PROOFS) int hooks,
            @ForAll @IntRange(min = 1, max = 200) int nodes) {
        GraphGame game = generated(seed);
        playEverywhere(game, engine(game, seed, kind, hooks), Limits.nodes(nodes), seed);
    }

    @Property(seed = "3", tries = 1_000)
    void anOutrightWinIsReportedAsProvenUntilTheEnd(
            @ForAll long seed,
            @ForAll @IntRange(max = 3) int kind,
            @ForAll @IntRange(max = 60) int nodes,
            @ForAll boolean analyzes) {
        GraphGame game = generated(seed);
        Function<GraphGame, Score> truth = Oracle.scores(game);
        Engine<GraphGame, Integer> engine = engine(game, seed, kind, OWN_PROOFS);
        Dice dice = new Dice(seed);
        for (GraphGame start : game.positions()) {
            SearchResult<Integer> first = engine.search(start, Limits.nodes(300));
            GraphGame state = start.play(first.move());
            while (first.score().isWin()
                    && first.score().plies() > 0
                    && !state.outcome().isOver()) {
                int move = state.moves().get(dice.nextInt(state.moves().size()));
                if (state.turn() == start.turn()) {
                    ScoredMove<Integer> best =
                            player(engine, Limits.nodes(nodes), analyzes).apply(state);
                    assertThat(best.score()).matches(Score::isWin).isGreaterThan(first.score());
                    Oracle.assertHonest(best.score(), Oracle.after(state, best.move(), truth));
                    move = best.move();
                }
                state = state.play(move);
            }
        }
    }

    @Test
    void monteCarloGivesTheWinAndItsLineAfterItsTreeHasDroppedThem() {
        MonteCarlo<Nim, Integer> engine = new MonteCarlo<>();
        Nim start = Nim.of(14, 3);
        for (int take = 1; take <= 3; take++) {
            Nim later = start.play(engine.search(start, Limits.none()).move()).play(take);
            SearchResult<Integer> result = engine.search(later, Limits.nodes(0));
            assertThat(result.score()).isEqualTo(Score.win(5)).isEqualTo(Oracle.playOut(later, result.line()));
        }
    }

    /** The first move leads to a win by 1. Then the first side may take it, or wander off to where it is said to lead by 9. */
    private record Lure(int place) implements GameState<Lure, Integer> {
        @Override
        public Side turn() {
            return Side.FIRST;
        }

        @Override
        public List<Integer> moves() {
            return place == 1 ? List.of(-1, 2) : List.of(place + 1);
        }

        @Override
        public Lure play(Integer move) {
            return new Lure(move);
        }

        @Override
        public Outcome outcome() {
            return place < 0 ? Outcome.points(1, 0) : place == 5 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    @Test
    void aSureWinLeadsTheAnalysisAndTheOtherMovesKeepTheirEstimates() {
        Minimax<Lure, Integer> engine = Minimax.builder(new Knowledge<Lure, Integer>() {
                    @Override
                    public int evaluate(Lure state) {
                        return 9;
                    }
                })
                .build();
        assertThat(engine.search(new Lure(0), Limits.depth(9)).score()).isEqualTo(Score.points(1));
        assertThat(engine.analyze(new Lure(1), Limits.nodes(0))).hasToString("[-1: win by 1, 2: about +9]");
    }

    private static Function<GraphGame, ScoredMove<Integer>> player(
            Engine<GraphGame, Integer> engine, Limits limits, boolean analyzes) {
        return analyzes
                ? state -> engine.analyze(state, limits).get(0)
                : state -> {
                    SearchResult<Integer> result = engine.search(state, limits);
                    return new ScoredMove<>(result.move(), result.score());
                };
    }

    private static GraphGame generated(long seed) {
        Dice dice = new Dice(seed);
        int places = 5 + dice.nextInt(40);
        return dice.nextInt(2) == 0 ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
    }

    private static void playEverywhere(GraphGame game, Engine<GraphGame, Integer> engine, Limits limits, long seed) {
        Dice dice = new Dice(seed);
        Function<GraphGame, ScoredMove<Integer>> player = player(engine, limits, dice.nextInt(3) == 0);
        for (GraphGame start : dice.shuffled(game.positions())) {
            ScoredMove<Integer> first = player.apply(start);
            if (first.score().isWin()) {
                GraphGame state = start.play(first.move());
                int plies = 1;
                for (; !state.outcome().isOver() && plies < 500; plies++) {
                    List<Integer> moves = state.moves();
                    boolean chooses = state.turn() == start.turn() && moves.size() > 1;
                    state = state.play(chooses ? player.apply(state).move() : moves.get(dice.nextInt(moves.size())));
                }
                assertThat(Oracle.ofEnd(state.outcome(), start.turn(), plies))
                        .as("the end after %s at place %d", first, start.at())
                        .isGreaterThanOrEqualTo(first.score());
            }
        }
    }

    @Test
    void aWinningMoveThatIsNotPlausibleIsStillPlayed() {
        Minimax<Nim, Integer> engine = Minimax.builder(new Heuristics<Nim, Integer>() {
                    @Override
                    public List<Integer> plausibleMoves(Nim state) {
                        return state.moves().stream().filter(take -> take != 3).toList();
                    }
                })
                .build();
        assertThat(engine.search(Nim.of(5, 3), Limits.depth(5)).score()).isEqualTo(Score.win(3));
        assertThat(engine.search(Nim.of(5, 3).play(1).play(1), Limits.depth(5)))
                .extracting(SearchResult::move, SearchResult::score)
                .containsExactly(3, Score.win(1));
    }

    @Test
    void aWinIsKeptEvenWhenTheClockHasRunDown() {
        for (Engine<Nim, Integer> engine : List.<Engine<Nim, Integer>>of(new Minimax<>(), new MonteCarlo<>())) {
            Nim state = Nim.of(14, 3);
            state = state.play(engine.search(state, Limits.nodes(100_000)).move());
            for (int take : List.of(1, 2, 1)) {
                state = state.play(take);
                assertThat(engine.search(state, Limits.time(Duration.ZERO)).move())
                        .isEqualTo(4 - take);
                state = state.play(4 - take);
            }
        }
    }
}
