package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.benchmarks.learn.Subject;

/** It is in the example's package, since the game is not public. */
public final class BreakthroughSubject {
    private BreakthroughSubject() {}

    public static Subject<?, ?> make() {
        return Subject.ofRulesAlone(Breakthrough.START, Training.LEARNER);
    }
}
