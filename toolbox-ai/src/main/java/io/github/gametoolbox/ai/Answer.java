package io.github.gametoolbox.ai;

import java.util.List;

/** The result of a {@link Probe}. Outside the probe's window the value is a bound, and the line may be empty. */
record Answer<M>(int value, int proof, List<M> line) {

    /** A win needs only its lower half proven, since the other half says no more than how fast it is. */
    Score score() {
        int needed = Scores.isWin(value) ? Proof.LOWER : Scores.isLoss(value) ? Proof.UPPER : Proof.EXACT;
        return (proof & needed) == needed && !Scores.isTooFar(value) ? Score.proven(value) : Score.estimate(value);
    }

    SearchResult<M> result(Budget budget) {
        return new SearchResult<>(score(), line, budget.nodes());
    }

    /** Whether no deeper search can change this answer of a finished depth: a faster win would have been seen. */
    boolean isFinal(int depth) {
        return score().isProven() && (proof == Proof.EXACT || Scores.plies(value) <= depth);
    }
}
