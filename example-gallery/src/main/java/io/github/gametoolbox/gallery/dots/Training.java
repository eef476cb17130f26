package io.github.gametoolbox.gallery.dots;

import io.github.gametoolbox.gallery.internal.Trainer;
import io.github.gametoolbox.learn.Learner;
import java.io.IOException;

/** Learns Dots and Boxes anew. */
public final class Training {

    static final String RESOURCE = "io/github/gametoolbox/gallery/dots/dots.model";

    static final Learner<Dots> LEARNER = Learner.of(Dots.START, Dots::seenBy).withBoard(Dots.SIZE, Dots.SIZE);

    private Training() {}

    public static void main(String[] args) throws IOException {
        Trainer.replace(RESOURCE, LEARNER, 10);
    }
}
