package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FineEvaluationTest {
    /** Five choices of three. The path draws the margin, which is at most {@code widest} either way. */
    private record Tree(long path, int ply, int widest) implements GameState<Tree, Integer> {
        @Override
        public Side turn() {
            return ply % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return List.of(0, 1, 2);
        }

        @Override
        public Tree play(Integer move) {
            return new Tree(3 * path + move, ply + 1, widest);
        }

        @Override
        public Outcome outcome() {
            return ply < 5 ? Outcome.ONGOING : Outcome.points(new Dice(path).nextInt(2 * widest + 1), widest);
        }
    }

    private static Minimax<Tree, Integer> engine(ToDoubleFunction<Tree> lead) {
        return Minimax.builder(new Heuristics<Tree, Integer>() {
                    @Override
                    public Optional<ToDoubleFunction<Tree>> fineEvaluation() {
                        return Optional.of(lead);
                    }
                })
                .build();
    }

    @Test
    void hundredthsChooseTheMoveAndTheScoreIsInWholePoints() {
        SearchResult<Integer> result =
                engine(tree -> tree.path == 1 ? -2.02 : -2.01).search(new Tree(0, 0, 5), Limits.depth(1));
        assertThat(result.move()).isEqualTo(1);
        assertThat(result.score().margin()).isEqualTo(2);
        assertThat(result.score().isProven()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 150, 90_000})
    void provenScoresStayTrue(int widest) {
        for (int seed = 1; seed <= 20; seed++) {
            Tree start = new Tree(seed, 0, widest);
            Minimax<Tree, Integer> plain = new Minimax<>();
            Score truth = plain.solve(start).score();
            ToDoubleFunction<Tree> noise = tree -> new Dice(~tree.path).nextInt(2_001) * widest / 1e3 - widest;
            assertThat(engine(noise).solve(start).score()).isEqualTo(truth);
            assertThat(engine(noise).prove(start).score()).isEqualTo(truth);
            assertThat(engine(noise).analyze(start, Limits.none()))
                    .containsExactlyInAnyOrderElementsOf(plain.analyze(start, Limits.none()));
            for (int nodes = 10; nodes < 2_000; nodes *= 2) {
                Score score = engine(noise).search(start, Limits.nodes(nodes)).score();
                assertThat(score).matches(found -> !found.isProven() || found.equals(truth));
            }
        }
    }

    @Test
    void whatCannotBeCountedIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> engine(tree -> Double.NaN).search(new Tree(0, 0, 5), Limits.depth(1)))
                .withMessageContaining("NaN");
        assertThatIllegalStateException()
                .isThrownBy(() -> engine(tree -> 0).solve(new Tree(0, 0, 100_000)))
                .withMessageContaining("at most 90100");
    }
}
