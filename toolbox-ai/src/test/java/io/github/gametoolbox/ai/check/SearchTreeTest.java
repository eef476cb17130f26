package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Knowledge;
import org.junit.jupiter.api.Test;

class SearchTreeTest {
    private static String dotOf(String text) {
        Pile named = new Pile(1) {
            @Override
            public String toString() {
                return text;
            }
        };
        return SearchTree.dot(named, 0);
    }

    @Test
    void eachMoveHasItsScoreAndTheBestAreBold() {
        assertThat(SearchTree.dot(new Pile(2), 2).lines())
                .containsSubsequence(
                        "  n0 [label=\"2 sticks\\lFIRST to move\\l\", fillcolor=white];",
                        "  n0 -> n1 [label=\"1\\lloss in 2\\l\"];",
                        "  n0 -> n2 [label=\"2\\lwin in 1\\l\", penwidth=3];",
                        "  n1 -> n3 [label=\"1\\lwin in 1\\l\", penwidth=3];",
                        "  n3 [label=\"0 sticks\\lSECOND wins\\l\", fillcolor=lightgrey];");
    }

    @Test
    void theEvaluationScoresWhatLiesBeyondThePicture() {
        Knowledge<Pile, Integer> counting = new Knowledge<>() {
            @Override
            public int evaluate(Pile pile) {
                return pile.sticks;
            }
        };
        assertThat(SearchTree.dot(new Pile(20), 1, counting)).contains("3\\labout -17\\l\", penwidth=3");
    }

    @Test
    void textStaysText() {
        assertThat(dotOf("\"]; a -> b \\N &lt; <b>\r\nnext\0\uD800\\"))
                .contains("label=\"\\\"]; a -> b \\\\N &amp;lt; <b>\\lnext\uFFFD\uFFFD\\\\\\lFIRST to move\\l\"");
    }

    @Test
    void aLongTextIsCutToWhatGraphvizReads() {
        assertThat(dotOf("&".repeat(100_000))).contains("&amp;...\\l").hasSizeLessThan(16_000);
    }

    @Test
    void aTreeTooLargeToDrawIsRefusedWithADepthThatFits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SearchTree.dot(new Pile(1_000), 100))
                .withMessageContaining("Draw 6 plies or fewer");
        assertThatIllegalArgumentException().isThrownBy(() -> SearchTree.dot(new Pile(3), -1));
    }
}
