package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each test plants one lie in perfect knowledge of the game of sticks. */
class KnowledgeCheckTest {
    private static final Pile START = new Pile(61);

    private static class Perfect implements Knowledge<Pile, Integer> {
        static Score exact(Pile pile) {
            return pile.sticks % 4 == 0 ? Score.loss(pile.sticks / 2) : Score.win(pile.sticks / 4 * 2 + 1);
        }

        static int best(Pile pile) {
            return Math.max(1, pile.sticks % 4);
        }

        @Override
        public int evaluate(Pile pile) {
            return pile.sticks % 4 == 0 ? -10 : 10;
        }

        @Override
        public List<Integer> candidates(Pile pile) {
            return List.of(best(pile));
        }

        @Override
        public Score atLeast(Pile pile) {
            return exact(pile);
        }

        @Override
        public Score atMost(Pile pile) {
            return exact(pile);
        }

        @Override
        public Optional<ToLongFunction<Pile>> key() {
            return Optional.of(pile -> pile.sticks % 4 == 0 ? pile.sticks : pile.sticks | 3);
        }

        @Override
        public Optional<ScoredMove<Integer>> bookMove(Pile pile) {
            return pile.sticks % 5 == 0 ? Optional.of(new ScoredMove<>(best(pile), exact(pile))) : Optional.empty();
        }
    }

    private static Perfect evaluating(ToIntFunction<Pile> evaluation) {
        return new Perfect() {
            @Override
            public int evaluate(Pile pile) {
                return evaluation.applyAsInt(pile);
            }
        };
    }

    private static Perfect withBook(int sticks, int move, Score score) {
        return new Perfect() {
            @Override
            public Optional<ScoredMove<Integer>> bookMove(Pile pile) {
                return pile.sticks == sticks ? Optional.of(new ScoredMove<>(move, score)) : Optional.empty();
            }
        };
    }

    private static void assertFault(Knowledge<Pile, Integer> knowledge, String... parts) {
        assertThatThrownBy(() -> Checker.check(START, knowledge))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(parts)
                .hasMessageContaining("Moves from the start: [");
    }

    @Test
    void perfectKnowledgePasses() {
        assertThatNoException().isThrownBy(() -> Checker.check(START, new Perfect()));
    }

    @Test
    void aBoundOfTheLongestDistanceIsNoFault() {
        Knowledge<Pile, Integer> vague = new Knowledge<>() {
            @Override
            public Score atLeast(Pile pile) {
                return pile.sticks % 4 == 0 ? Score.loss(1) : Score.win(Score.MAX_PLIES);
            }
        };
        assertThatNoException().isThrownBy(() -> Checker.check(START, vague, 3, 0));
    }

    @Tag("slow")
    @Test
    void aPoorEvaluationIsNoFault() {
        List<ToIntFunction<Pile>> poor = List.of(
                pile -> -5,
                pile -> -pile.sticks,
                pile -> pile.sticks * 7 % 11 - 5,
                pile -> pile.turn == Side.FIRST ? 3 : -3,
                pile -> (pile.sticks % 4 == 0) == (pile.sticks % 3 == 0) ? 9 : -9);
        for (ToIntFunction<Pile> evaluation : poor) {
            assertThatNoException().isThrownBy(() -> Checker.check(START, evaluating(evaluation), 20, 0));
        }
    }

    @Test
    void anEvaluationWithTheWrongSignIsFound() {
        assertFault(evaluating(pile -> pile.sticks % 4 == 0 ? 10 : -10), "evaluate() has the wrong sign:");
    }

    @Test
    void anEvaluationThatIsAlwaysForTheFirstSideIsFound() {
        assertFault(
                evaluating(pile -> (pile.sticks % 4 == 0) == (pile.turn == Side.FIRST) ? -10 : 10),
                "wrong sign when SECOND is to move");
    }

    @Test
    void anEvaluationPastTheLimitIsFound() {
        assertFault(evaluating(pile -> pile.sticks == 4 ? Integer.MIN_VALUE : 0), "-2147483648", "100000");
    }

    @Test
    void anEvaluationThatVariesIsFound() {
        int[] calls = {0};
        assertFault(evaluating(pile -> calls[0]++), "must depend on the position alone");
    }

    @Test
    void aWrongBookEntryIsFound() {
        assertFault(withBook(6, 1, Score.win(3)), "bookMove() gave 1, which does not reach its score");
        assertFault(withBook(6, 2, Score.win(5)), "bookMove() gave win in 5, but the true score is win in 3");
        assertFault(withBook(6, 6, Score.win(3)), "bookMove() gave 6, which is missing from moves()");
    }

    @Test
    void aLowerBoundThatIsTooQuickIsFound() {
        Knowledge<Pile, Integer> lying = new Knowledge<>() {
            @Override
            public Score atLeast(Pile pile) {
                return pile.sticks == 9 ? Score.win(3) : Score.loss(1);
            }
        };
        assertFault(lying, "atLeast() gave win in 3, but the true score is win in 5", "9 sticks");
    }

    @Test
    void aFalseUpperBoundIsFound() {
        Knowledge<Pile, Integer> lying = new Knowledge<>() {
            @Override
            public Score atMost(Pile pile) {
                return pile.sticks == 9 ? Score.DRAW : Score.win(1);
            }
        };
        assertFault(lying, "atMost() gave draw, but the true score is win in 5");
    }

    @Test
    void aKeySharedByUnequalScoresIsFound() {
        Knowledge<Pile, Integer> lying = new Perfect() {
            @Override
            public Optional<ToLongFunction<Pile>> key() {
                return Optional.of(pile -> pile.sticks % 4);
            }
        };
        assertFault(lying, "is shared by positions with unequal scores", "The other position:");
    }

    @Test
    void aBestMoveLeftOutIsFound() {
        Knowledge<Pile, Integer> lying = new Perfect() {
            @Override
            public List<Integer> candidates(Pile pile) {
                return pile.sticks == 7 ? List.of(1, 2) : pile.moves();
            }
        };
        assertFault(lying, "left out the best move: none of [1, 2] reaches the true score, win in 3");
    }

    @Test
    void emptyCandidatesAreFound() {
        Knowledge<Pile, Integer> lying = new Perfect() {
            @Override
            public List<Integer> candidates(Pile pile) {
                return pile.sticks % 4 == 0 ? List.of() : pile.moves();
            }
        };
        assertFault(lying, "candidates() gave no moves");
    }

    @Test
    void aCandidateThatIsNotLegalIsFound() {
        Knowledge<Pile, Integer> lying = new Perfect() {
            @Override
            public List<Integer> candidates(Pile pile) {
                return List.of(3, 2, 1);
            }
        };
        assertFault(lying, "candidates() gave 3, which is missing from moves()");
    }

    @Test
    void aNoisyMoveThatIsNotLegalIsFound() {
        Knowledge<Pile, Integer> lying = new Perfect() {
            @Override
            public List<Integer> noisyMoves(Pile pile) {
                return List.of(2);
            }
        };
        assertFault(lying, "noisyMoves() gave 2, which is missing from moves(), [1]");
    }

    @Test
    void aNullFromAHookIsFound() {
        Knowledge<Pile, Integer> lying = new Perfect() {
            @Override
            public Score atMost(Pile pile) {
                return null;
            }
        };
        assertFault(lying, "atMost() gave null");
    }

    @Test
    void boundsThatContradictEachOtherAreFoundWhereNothingCanBeSolved() {
        Knowledge<Pile, Integer> lying = new Knowledge<>() {
            @Override
            public Score atLeast(Pile pile) {
                return pile.sticks > 80_000 ? Score.points(1) : Score.loss(1);
            }
        };
        assertThatThrownBy(() -> Checker.check(new Pile(90_000), lying))
                .hasMessageContaining("promises win by 1, but no move beats loss by 1");
    }
}
