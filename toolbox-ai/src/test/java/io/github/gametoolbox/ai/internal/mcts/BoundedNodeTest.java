package io.github.gametoolbox.ai.internal.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.TestGames;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoundedNodeTest {
    @Test
    void aSettledBranchKeepsOnlyItsLine() {
        BoundedNode<String> best = new BoundedNode<>("best", 0, 0, 2);
        best.narrow(Scores.ofMargin(3), Scores.ofMargin(3));
        BoundedNode<String> worse = new BoundedNode<>("worse", 0, 0, 2);
        worse.narrow(-5, 1);
        worse.children = List.of(new BoundedNode<>("one", 0, 0, 3), new BoundedNode<>("other", 0, 0, 3));
        BoundedNode<String> settled = new BoundedNode<>("settled", 0, 0, 1);
        settled.children = List.of(worse, best);
        settled.refresh();
        assertThat(settled.prune()).isEqualTo(3);
        assertThat(settled.children).containsExactly(best);
        assertThat(TestGames.scoreOf(settled.answer(List.of()))).isEqualTo(Score.points(3));
    }
}
