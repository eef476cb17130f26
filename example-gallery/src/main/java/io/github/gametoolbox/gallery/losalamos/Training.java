package io.github.gametoolbox.gallery.losalamos;

import io.github.gametoolbox.gallery.internal.Trainer;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;

/** Learns Los Alamos chess anew. */
public final class Training {

    static final String RESOURCE = "io/github/gametoolbox/gallery/losalamos/losalamos.model";

    static final Learner<LosAlamos> LEARNER =
            Learner.of(LosAlamos.START, LosAlamos.FEATURES).withBoard(6, 6);

    private Training() {}

    public static void main(String[] args) throws IOException {
        Trainer.replace(RESOURCE, LEARNER, 10);
    }
}
