package io.github.gametoolbox.ai.internal.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.TestGames;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreeNodeTest {
    @Test
    void aSettledBranchKeepsOnlyItsLine() {
        TreeNode<String> best = new TreeNode<>("best", 2);
        best.bound(Scores.ofMargin(3), Scores.ofMargin(3));
        TreeNode<String> worse = new TreeNode<>("worse", 2);
        worse.bound(-5, 1);
        worse.children = List.of(new TreeNode<>("one", 3), new TreeNode<>("other", 3));
        TreeNode<String> settled = new TreeNode<>("settled", 1);
        settled.children = List.of(worse, best);
        settled.refresh();
        assertThat(settled.prune()).isEqualTo(3);
        assertThat(settled.children).containsExactly(best);
        assertThat(TestGames.scoreOf(settled.answer(List.of()))).isEqualTo(Score.points(3));
    }
}
