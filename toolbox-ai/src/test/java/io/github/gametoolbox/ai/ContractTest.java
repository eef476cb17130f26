package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user sees when their game or their knowledge breaks its contract. */
class ContractTest {
    private static final Nim NIM = Nim.of(9, 3);

    /** A game whose states after the first have the given fault. */
    private record Faulty(int ply, String fault) implements GameState<Faulty, String> {
        private boolean has(String name) {
            return ply > 0 && fault.equals(name);
        }

        @Override
        public Side turn() {
            return has("turn") ? null : Side.FIRST;
        }

        @Override
        public List<String> moves() {
            return has("empty") ? List.of() : has("moves") ? null : Arrays.asList(has("move") ? null : "on");
        }

        @Override
        public Faulty play(String move) {
            return has("play") ? null : new Faulty(ply + 1, fault);
        }

        @Override
        public Outcome outcome() {
            return has("outcome") ? null : ply == 3 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    @ParameterizedTest
    @CsvSource({
        "turn, turn() gave null",
        "empty, no moves while the game is on",
        "moves, no moves while the game is on",
        "move, A move is null",
        "play, play(on) gave null",
        "outcome, outcome() gave null"
    })
    void aBrokenRuleIsNamedWithItsState(String fault, String message) {
        Minimax<Faulty, String> ai = new Minimax<>();
        assertThatIllegalStateException()
                .isThrownBy(() -> ai.solve(new Faulty(0, fault)))
                .withMessageContainingAll(message, "Faulty[ply=1");
        assertThatIllegalStateException()
                .isThrownBy(() -> ai.search(new Faulty(0, fault), Limits.depth(3)))
                .withMessageContainingAll(message, "Faulty[ply=1");
        assertThat(ai.solve(new Faulty(0, "none")).score()).isEqualTo(Score.DRAW);
    }

    @Test
    void aFinishedGameIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Minimax<Nim, Integer>().search(Nim.of(0, 3), Limits.none()))
                .withMessageContainingAll("over (SECOND wins)", "sticks=0");
    }

    private static Minimax<Nim, Integer> evaluating(int value) {
        return Minimax.builder(new Knowledge<Nim, Integer>() {
                    @Override
                    public int evaluate(Nim state) {
                        return value;
                    }
                })
                .build();
    }

    @ParameterizedTest
    @ValueSource(ints = {100_001, -100_001, Integer.MAX_VALUE, Integer.MIN_VALUE})
    void anEvaluationPastTheLimitIsAnErrorAndNotAWin(int value) {
        assertThatIllegalStateException()
                .isThrownBy(() -> evaluating(value).search(NIM, Limits.depth(1)))
                .withMessageContainingAll("gave " + value, "limit of 100000");
    }

    @ParameterizedTest
    @ValueSource(ints = {100_000, -100_000})
    void anEvaluationAtTheLimitStaysAnEstimate(int value) {
        assertThat(evaluating(value).search(NIM, Limits.depth(2)).score()).isEqualTo(Score.estimate(value));
    }

    private static void assertRefused(Knowledge<Nim, Integer> knowledge, String message) {
        assertThatIllegalStateException()
                .isThrownBy(() -> Minimax.builder(knowledge).build().solve(NIM))
                .withMessageContainingAll(message, "Nim[");
    }

    private record Bounds(Score least, Score most) implements Knowledge<Nim, Integer> {
        @Override
        public Score atLeast(Nim state) {
            return state.equals(NIM) ? least : Score.loss(1);
        }

        @Override
        public Score atMost(Nim state) {
            return state.equals(NIM) ? most : Score.win(1);
        }
    }

    @Test
    void impossibleKnowledgeIsNamedWithItsState() {
        assertRefused(
                new Bounds(Score.win(3), Score.DRAW), "atLeast() gave win in 3, which is better than atMost(), draw");
        assertRefused(new Bounds(Score.estimate(0), Score.win(1)), "must be proven");
        assertRefused(new Bounds(Score.win(1), Score.win(1)), "No move earns");
        assertRefused(
                new Knowledge<>() {
                    @Override
                    public List<Integer> candidates(Nim state) {
                        return List.of();
                    }
                },
                "candidates() gave no moves");
        assertRefused(
                new Knowledge<>() {
                    @Override
                    public Optional<ScoredMove<Integer>> bookMove(Nim state) {
                        return Optional.of(new ScoredMove<>(7, Score.DRAW));
                    }
                },
                "bookMove() gave 7");
    }

    @Test
    void aSecondSearchAtTheSameTimeIsRefusedAndTheFirstGoesOn() {
        Minimax<Watched<Nim>, Integer> ai = new Minimax<>();
        List<Throwable> refusals = new ArrayList<>();
        Watched<Nim> state =
                new Watched<>(NIM, () -> refusals.add(catchThrowable(() -> ai.solve(new Watched<>(NIM, () -> {})))));
        assertThat(ai.solve(state).score()).isEqualTo(Score.win(5));
        assertThat(refusals)
                .isNotEmpty()
                .allSatisfy(refusal -> assertThat(refusal)
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContaining("already searching"));
    }
}
