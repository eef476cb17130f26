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

    private static GraphGame generated(long seed) {
        Dice dice = new Dice(seed);
        int places = 5 + dice.nextInt(40);
        return dice.nextInt(2) == 0 ? GraphGame.cyclic(seed, places) : GraphGame.acyclic(seed, places);
    }

    private static void playEverywhere(GraphGame game, Engine<GraphGame, Integer> engine, Limits limits, long seed) {
        Dice dice = new Dice(seed);
        Function<GraphGame, ScoredMove<Integer>> player = dice.nextInt(3) == 0
                ? state -> engine.analyze(state, limits).get(0)
                : state -> {
                    SearchResult<Integer> result = engine.search(state, limits);
                    return new ScoredMove<>(result.move(), result.score());
                };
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
