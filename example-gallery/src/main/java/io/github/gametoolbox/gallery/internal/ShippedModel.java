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

    public static <S> Model<S> load(String resource, Features<S> features, S start) {
        return Model.load(bytes(resource), features, start);
    }

    /** Takes the resource's whole name, with no slash in front. */
    public static byte[] bytes(String resource) {
        try (InputStream in = ShippedModel.class.getResourceAsStream("/" + resource)) {
            return Objects.requireNonNull(in, resource).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
