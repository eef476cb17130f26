package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Engines that take their evaluation from one object, and all other hooks from another. */
class SeparateEvaluationTest {
    private static final Limits FEW_NODES = Limits.nodes(3_000);

    /** Take 1 to 9 sticks. The end is too far to be seen. */
    private record Heap(int sticks, Side turn) implements GameState<Heap, Integer> {
        @Override
        public List<Integer> moves() {
            return IntStream.rangeClosed(1, Math.min(9, sticks)).boxed().toList();
        }

        @Override
        public Heap play(Integer taken) {
            return new Heap(sticks - taken, turn.other());
        }

        @Override
        public Outcome outcome() {
            return sticks == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
        }
    }

    /** It believes that a side has lost if it leaves a rest other than this one, in tens. */
    private record Believing(int rest) implements Heuristics<Heap, Integer> {
        @Override
        public int evaluate(Heap heap) {
            return heap.sticks % 10 == rest ? -300 : 300;
        }

        @Override
        public int playoutPlies() {
            return 0;
        }
    }

    private static List<Engine<Heap, Integer>> engines(Knowledge<Heap, Integer> own, Heuristics<Heap, Integer> judge) {
        return List.of(
                Minimax.builder(own).evaluation(judge).build(),
                MonteCarlo.builder(own).evaluation(judge).build());
    }

    @Property(seed = "1")
    void theJudgeIsBelievedAndNotTheKnowledge(@ForAll @IntRange(min = 1, max = 9) int rest) {
        for (Engine<Heap, Integer> engine : engines(new Believing(rest - 1), new Believing(rest))) {
            assertThat(engine.search(new Heap(100_000, Side.FIRST), FEW_NODES).move())
                    .isEqualTo(10 - rest);
        }
    }

    @Example
    void theCandidatesStayThoseOfTheKnowledge() {
        Knowledge<Heap, Integer> onlyFours = new Knowledge<>() {
            @Override
            public List<Integer> candidates(Heap heap) {
                return List.of(4);
            }
        };
        for (Engine<Heap, Integer> engine : engines(onlyFours, new Believing(3))) {
            assertThat(engine.search(new Heap(100_000, Side.FIRST), Limits.nodes(20))
                            .line())
                    .containsOnly(4);
        }
    }

    @Example
    void fractionsOfAPointComeFromTheJudge() {
        Heuristics<Heap, Integer> fine = new Heuristics<>() {
            @Override
            public Optional<ToDoubleFunction<Heap>> fineEvaluation() {
                return Optional.of(heap -> new Believing(3).evaluate(heap) / 1_000.0);
            }
        };
        Minimax<Heap, Integer> engine =
                Minimax.builder(new Believing(1)).evaluation(fine).build();
        assertThat(engine.search(new Heap(100_000, Side.FIRST), FEW_NODES).move())
                .isEqualTo(7);
    }

    /** A full search of 3,000 nodes would end at the fourth ply. */
    @Example
    void withoutPlayoutsMonteCarloFollowsTheMovesThatLookBest() {
        SearchResult<Integer> result =
                MonteCarlo.builder(new Believing(3)).build().search(new Heap(100_000, Side.FIRST), FEW_NODES);
        assertThat(result.line()).hasSizeGreaterThan(5);
        assertThat(result.score().margin()).isBetween(50, 75);
    }
}
