package io.github.gametoolbox.web;

import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A learner with the resource that holds its model. The model is read when first needed, since the referee never needs it. */
final class ShippedModel<S> {
    final Learner<S> learner;
    final String resource;
    private @Nullable Model<S> model;

    /** In the browser the model is no resource of the engine, so that a gallery can load it with its game. */
    byte @Nullable [] bytes;

    ShippedModel(Learner<S> learner, String resource) {
        this.learner = Objects.requireNonNull(learner, "learner");
        this.resource = Objects.requireNonNull(resource, "model");
    }

    Model<S> get() {
        if (model == null) {
            model = learner.load(Objects.requireNonNull(bytes, resource));
        }
        return model;
    }
}
