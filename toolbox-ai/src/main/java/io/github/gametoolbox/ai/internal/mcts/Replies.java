package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes the nodes for the moves of a position in a game for two sides, with the priors that the user's guesses give. */
final class Replies<S, M> {
    /** The prior of a move that is not plausible. It is tried once the others have done badly for long. */
    private static final float IMPLAUSIBLE = -4;

    private final Question<S, M> question;
    private final MoveMemory<M> memory;
    private final SplitMix random;

    Replies(Question<S, M> question, MoveMemory<M> memory, SplitMix random) {
        this.question = question;
        this.memory = memory;
        this.random = random;
    }

    /** Nodes for all of these moves, the plausible ones first. */
    List<BoundedNode<M>> ofRoot(List<M> moves) {
        List<BoundedNode<M>> nodes = missing(question.start(), moves, List.of(), 1);
        if (nodes.size() < moves.size()) {
            for (BoundedNode<M> other : missing(question.start(), moves, nodes, 1)) {
                other.prior = IMPLAUSIBLE;
                nodes.add(other);
            }
        }
        return nodes;
    }

    /** Nodes for the plausible moves if there are none so far, and otherwise for all the other candidates. */
    List<BoundedNode<M>> missing(S state, List<M> candidates, List<BoundedNode<M>> soFar, int ply) {
        int side = question.game().side(state);
        List<BoundedNode<M>> nodes;
        if (soFar.isEmpty()) {
            // Judged moves rarely tie, and an evaluation may be quicker on positions that differ little from the last.
            boolean shuffles = ply == 1 || question.heuristics().needsPlayouts();
            MonteCarloHeuristics.Shortlist<M> shortlist =
                    question.heuristics().shortlist(state, candidates, shuffles ? random::shuffled : moves -> moves);
            nodes = new ArrayList<>(shortlist.moves().size());
            for (M move : shortlist.moves()) {
                BoundedNode<M> node = node(state, side, move, ply);
                node.prior = (float) shortlist.priors().applyAsDouble(nodes.size());
                nodes.add(node);
            }
        } else {
            nodes = new ArrayList<>();
            Set<M> present = new HashSet<>();
            soFar.forEach(node -> present.add(node.move()));
            for (M move : random.shuffled(candidates)) {
                if (!present.contains(move)) {
                    nodes.add(node(state, side, move, ply));
                }
            }
        }
        return nodes;
    }

    private BoundedNode<M> node(S state, int side, M move, int ply) {
        Contract.given(move, "moves() gave a null move", state);
        int slot = question.heuristics().needsPlayouts() ? memory.slot(side, move) : MoveSlots.NONE;
        return new BoundedNode<>(move, side, slot, ply);
    }
}
