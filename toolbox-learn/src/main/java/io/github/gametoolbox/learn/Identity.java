package io.github.gametoolbox.learn;

import java.util.List;

/**
 * What a model knows its game by.
 *
 * @param fingerprint of all the first moves; see {@link Fingerprint}
 * @param traces of whole games from the training. A model of version 1 has none.
 */
record Identity(long fingerprint, List<Trace> traces) {
    static final Identity UNKNOWN = new Identity(0, List.of());

    /** @throws IllegalArgumentException if the start or the features are of another game */
    <S> void check(Plan<S> plan) {
        if (fingerprint != Fingerprint.of(plan.rules, plan.features, plan.start, Meter.FREE)) {
            throw refusal("it saw other numbers in the first moves");
        }
        for (Trace trace : traces) {
            if (trace.replay(plan.rules, plan.features, Meter.FREE) == Trace.Replay.IMPOSSIBLE) {
                throw refusal("a game from its training now has other moves, other numbers or another result");
            }
        }
    }

    static IllegalArgumentException refusal(String reason) {
        return new IllegalArgumentException("The model was trained with other features, other rules or another start: "
                + reason + ". Train a new one.");
    }
}
