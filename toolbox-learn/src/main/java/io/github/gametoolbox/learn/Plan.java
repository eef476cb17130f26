package io.github.gametoolbox.learn;

import io.github.gametoolbox.grid.Symmetry;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link Learner}. It changes only a fresh copy, before anybody else has that. */
final class Plan<S> {
    final S start;
    final Features<S> features;
    int width;
    int height;
    List<Symmetry> symmetries = List.of();
    long seed;
    int threads = 1;

    @Nullable
    Consumer<? super Progress<S>> listener;

    @Nullable
    Model<S> earlier;

    Plan(S start, Features<S> features) {
        this.start = start;
        this.features = features;
    }

    /** With the symmetries that the user has named. */
    Board board() {
        return new Board(width, height, symmetries);
    }

    Plan<S> copy() {
        Plan<S> copy = new Plan<>(start, features);
        copy.width = width;
        copy.height = height;
        copy.symmetries = symmetries;
        copy.seed = seed;
        copy.threads = threads;
        copy.listener = listener;
        copy.earlier = earlier;
        return copy;
    }
}
