package io.github.gametoolbox.benchmarks.gomoku;

import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.gomoku.FirstGuesses.Guess;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import io.github.gametoolbox.gallery.gomoku.GomokuHeuristics;
import java.util.List;

/** The players of Gomoku. From RANDOM to MINIMAX, each is one step on from the one before. */
enum Entrant {
    RANDOM,
    RULES,
    EVALUATE,
    FORCED_MOVES,
    SELECTIVE,
    PLAUSIBLE_MOVES,
    PRIORITY,
    IS_THREATENED,
    PASS,
    MINIMAX,
    TEN_TIMES,
    MONTE_CARLO,
    THREAT_COUNTER;

    Player<Gomoku, Integer> player(long nodes, long seed) {
        Limits limits = Limits.nodes(nodes);
        return switch (this) {
            case RANDOM -> Player.random(seed);
            case RULES ->
                Player.of(MonteCarlo.<Gomoku, Integer>builder().seed(seed).build(), limits);
            case EVALUATE -> minimax(new Evaluation(), limits);
            case FORCED_MOVES -> minimax(new ForcedMoves(), limits);
            case SELECTIVE -> minimax(new FirstGuesses(Guess.NONE), limits);
            case PLAUSIBLE_MOVES -> minimax(new FirstGuesses(Guess.PLAUSIBLE_MOVES), limits);
            case PRIORITY -> minimax(new FirstGuesses(Guess.PRIORITY), limits);
            case IS_THREATENED -> minimax(new FirstGuesses(Guess.IS_THREATENED), limits);
            case PASS -> minimax(new FirstGuesses(Guess.PASS), limits);
            case MINIMAX -> minimax(new GomokuHeuristics(), limits);
            case TEN_TIMES -> minimax(new GomokuHeuristics(), Limits.nodes(10 * nodes));
            case MONTE_CARLO ->
                Player.of(MonteCarlo.builder(new GomokuHeuristics()).seed(seed).build(), limits);
            case THREAT_COUNTER -> new ThreatCounter(seed);
        };
    }

    private static Player<Gomoku, Integer> minimax(Knowledge<Gomoku, Integer> knowledge, Limits limits) {
        return Player.of(Minimax.builder(knowledge).build(), limits);
    }

    private static class Evaluation implements Knowledge<Gomoku, Integer> {
        final GomokuHeuristics all = new GomokuHeuristics();

        @Override
        public int evaluate(Gomoku state) {
            return all.evaluate(state);
        }
    }

    private static final class ForcedMoves extends Evaluation {
        @Override
        public List<Integer> candidates(Gomoku state) {
            return all.candidates(state);
        }

        @Override
        public List<Integer> noisyMoves(Gomoku state) {
            return all.noisyMoves(state);
        }
    }
}
