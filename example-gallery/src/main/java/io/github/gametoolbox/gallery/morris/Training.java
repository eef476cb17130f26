package io.github.gametoolbox.gallery.morris;

import io.github.gametoolbox.gallery.internal.Trainer;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;

/** Learns Nine Men's Morris anew. */
public final class Training {

    static final String RESOURCE = "io/github/gametoolbox/gallery/morris/morris.model";

    static final Learner<Morris> LEARNER = Learner.of(Morris.START, Morris::seenBy);

    private Training() {}

    public static void main(String[] args) throws IOException {
        Trainer.replace(RESOURCE, LEARNER, 10);
    }
}
