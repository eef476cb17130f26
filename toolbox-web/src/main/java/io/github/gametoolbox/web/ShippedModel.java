package io.github.gametoolbox.web;

import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A learner with the resource that holds its model. The model is read when first needed, since the referee never needs it. */
final class ShippedModel<S> {
    final Learner<S> learner;
    final String resource;
    private @Nullable Model<S> model;

    ShippedModel(Learner<S> learner, String resource) {
        this.learner = Objects.requireNonNull(learner, "learner");
        this.resource = Objects.requireNonNull(resource, "model");
    }

    Model<S> get() {
        if (model == null) {
            try (InputStream in = ShippedModel.class.getResourceAsStream("/" + resource)) {
                model = learner.load(Objects.requireNonNull(in, resource).readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return model;
    }
}
