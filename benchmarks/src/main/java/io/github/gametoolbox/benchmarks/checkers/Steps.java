package io.github.gametoolbox.benchmarks.checkers;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.checkers.Move;
import java.util.List;

/** The players of docs/strong-player.md. Each knows one thing more than the one before. */
final class Steps {
    private static final CheckersHeuristics EXPERT = new CheckersHeuristics();

    record Step(String name, Thinker<Checkers, Move> thinker) {}

    private Steps() {}

    static List<Step> at(long nodes, long seed) {
        Limits limits = Limits.nodes(nodes);
        return List.of(
                new Step(
                        "The rules alone",
                        Thinker.of(
                                MonteCarlo.<Checkers, Move>builder().seed(seed).build(), limits)),
                minimax("evaluate", new Judge(), limits),
                minimax("noisyMoves", new Tactician(), limits),
                minimax("Heuristics, with no guess yet", new Selective(), limits),
                minimax("isThreatened", new Wary(), limits),
                minimax("priority", new Greedy(), limits),
                minimax("hash", EXPERT, limits),
                minimax("Four times the nodes", EXPERT, Limits.nodes(4 * nodes)));
    }

    private static Step minimax(String name, Knowledge<Checkers, Move> knowledge, Limits limits) {
        return new Step(name, Thinker.of(Minimax.builder(knowledge).build(), limits));
    }

    private static class Judge implements Knowledge<Checkers, Move> {
        @Override
        public int evaluate(Checkers state) {
            return EXPERT.evaluate(state);
        }
    }

    private static class Tactician extends Judge {
        @Override
        public List<Move> noisyMoves(Checkers state) {
            return EXPERT.noisyMoves(state);
        }
    }

    private static class Selective extends Tactician implements Heuristics<Checkers, Move> {}

    private static class Wary extends Selective {
        @Override
        public boolean isThreatened(Checkers state) {
            return EXPERT.isThreatened(state);
        }
    }

    private static final class Greedy extends Wary {
        @Override
        public int priority(Checkers state, Move move) {
            return EXPERT.priority(state, move);
        }
    }
}
