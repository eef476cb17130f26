package io.github.gametoolbox.benchmarks.gomoku;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import io.github.gametoolbox.gallery.gomoku.GomokuHeuristics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** All of Gomoku's knowledge, and its guesses up to a given one. The later ones have their defaults. */
record FirstGuesses(Guess last) implements Heuristics<Gomoku, Integer> {
    enum Guess {
        NONE,
        PLAUSIBLE_MOVES,
        PRIORITY,
        IS_THREATENED,
        PASS,
        HASH
    }

    private static final GomokuHeuristics ALL = new GomokuHeuristics();

    private boolean has(Guess guess) {
        return guess.compareTo(last) <= 0;
    }

    @Override
    public int evaluate(Gomoku state) {
        return ALL.evaluate(state);
    }

    @Override
    public List<Integer> candidates(Gomoku state) {
        return ALL.candidates(state);
    }

    @Override
    public List<Integer> noisyMoves(Gomoku state) {
        return ALL.noisyMoves(state);
    }

    @Override
    public List<Integer> plausibleMoves(Gomoku state) {
        return has(Guess.PLAUSIBLE_MOVES) ? ALL.plausibleMoves(state) : candidates(state);
    }

    @Override
    public int priority(Gomoku state, Integer move) {
        return has(Guess.PRIORITY) ? ALL.priority(state, move) : 0;
    }

    @Override
    public boolean isThreatened(Gomoku state) {
        return has(Guess.IS_THREATENED) && ALL.isThreatened(state);
    }

    @Override
    public Optional<Gomoku> pass(Gomoku state) {
        return has(Guess.PASS) ? ALL.pass(state) : Optional.empty();
    }

    @Override
    public Optional<ToLongFunction<Gomoku>> hash() {
        return has(Guess.HASH) ? ALL.hash() : Optional.empty();
    }
}
