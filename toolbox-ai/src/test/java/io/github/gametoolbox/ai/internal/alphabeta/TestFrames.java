package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.TestGames;
import io.github.gametoolbox.ai.internal.Budget;
import java.util.List;

/** Makes frames for the tests of other packages. */
public final class TestFrames {
    private TestFrames() {}

    /** A frame of an exact search that has played all its moves, and has these children to show for it. */
    public static Frame<String, String> played(
            Frame<String, String> parent,
            Node<String, String> node,
            int alpha,
            int beta,
            List<Node<String, String>> children) {
        NodeMaker<String, String> nodes = new NodeMaker<>(null, null, TestGames.unlimited(), 0);
        List<String> moves = children.stream().map(child -> child.state).toList();
        node.depth = Budget.ANY_DEPTH;
        Frame<String, String> frame = new FullFrame<>(parent, nodes, null, node, moves, alpha, beta);
        frame.played = children.size();
        for (int i = children.size() - 1; i >= 0; i--) {
            children.get(i).next = frame.waiting;
            frame.waiting = children.get(i);
        }
        return frame;
    }
}
