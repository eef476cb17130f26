package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.gallery.internal.Trainer;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;

/** Learns Breakthrough anew. */
public final class Training {
    static final Learner<Breakthrough> LEARNER =
            Learner.of(Breakthrough.START, Learnt.FEATURES).withBoard(8, 8);

    private Training() {}

    public static void main(String[] args) throws IOException {
        Trainer.replace(Learnt.RESOURCE, LEARNER, 10);
    }
}
