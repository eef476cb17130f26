package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** A model's evaluation, with everything else from the user. */
final class LearntHeuristics<S extends GameState<S, M>, M> implements Heuristics<S, M> {
    private final Guesser<S> guesser;
    private final Knowledge<S, M> promises;
    private final Heuristics<S, M> guesses;

    LearntHeuristics(Guesser<S> guesser, Knowledge<S, M> own) {
        this.guesser = guesser;
        promises = own;
        guesses = own instanceof Heuristics<S, M> given
                ? given
                : new Heuristics<>() {
                    @Override
                    public List<M> candidates(S state) {
                        return own.candidates(state);
                    }
                };
    }

    @Override
    public int evaluate(S state) {
        return guesser.evaluation(state);
    }

    @Override
    public Optional<ToDoubleFunction<S>> fineEvaluation() {
        return guesser.needsFractions() ? Optional.of(guesser::lead) : Optional.empty();
    }

    @Override
    public double winChance(S state) {
        return guesser.winChance(state);
    }

    @Override
    public int playoutPlies() {
        return 0;
    }

    @Override
    public List<M> noisyMoves(S state) {
        return promises.noisyMoves(state);
    }

    @Override
    public List<M> candidates(S state) {
        return promises.candidates(state);
    }

    @Override
    public Score atLeast(S state) {
        return promises.atLeast(state);
    }

    @Override
    public Score atMost(S state) {
        return promises.atMost(state);
    }

    @Override
    public Optional<ToLongFunction<S>> key() {
        return promises.key();
    }

    @Override
    public Optional<ScoredMove<M>> bookMove(S state) {
        return promises.bookMove(state);
    }

    @Override
    public List<M> plausibleMoves(S state) {
        return guesses.plausibleMoves(state);
    }

    @Override
    public int priority(S state, M move) {
        return guesses.priority(state, move);
    }

    @Override
    public boolean isThreatened(S state) {
        return guesses.isThreatened(state);
    }

    @Override
    public Optional<S> pass(S state) {
        return guesses.pass(state);
    }

    @Override
    public Optional<ToLongFunction<S>> hash() {
        return guesses.hash();
    }

    @Override
    public M playoutMove(S state, Dice dice) {
        return guesses.playoutMove(state, dice);
    }
}
