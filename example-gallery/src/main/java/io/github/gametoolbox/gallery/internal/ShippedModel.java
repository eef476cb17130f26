package io.github.gametoolbox.gallery.internal;

import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Reads a model that comes with the gallery. */
public final class ShippedModel {
    private ShippedModel() {}

    /** Takes the resource's whole name, with no slash in front. */
    public static <S> Model<S> load(String resource, Features<S> features, S start) {
        try (InputStream in = ShippedModel.class.getResourceAsStream("/" + resource)) {
            return Model.load(Objects.requireNonNull(in, resource).readAllBytes(), features, start);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
