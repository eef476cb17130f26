package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.gallery.internal.Trainer;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;

/** Learns Backgammon anew. */
public final class Training {
    static final Learner<Backgammon> LEARNER = Learner.tabletop(Backgammon.START, Learnt.FEATURES);

    private Training() {}

    public static void main(String[] args) throws IOException {
        Trainer.replace(Learnt.RESOURCE, LEARNER, 30);
    }
}
