package io.github.gametoolbox.gallery.gin;

import io.github.gametoolbox.gallery.internal.Trainer;
import java.io.IOException;

/** Learns Gin Rummy anew. */
public final class Training {
    private Training() {}

    public static void main(String[] args) throws IOException {
        Trainer.replace(Learnt.RESOURCE, Learnt.LEARNER, 10);
    }
}
