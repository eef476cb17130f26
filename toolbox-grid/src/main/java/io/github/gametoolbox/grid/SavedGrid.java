package io.github.gametoolbox.grid;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The serialized form of a {@link Grid2D}. Users' files hold this class's name and those of its fields, so none of them
 * may change.
 */
final class SavedGrid implements Serializable {
    private static final long serialVersionUID = 1;

    /** The number of columns. */
    private final int width;

    /** The number of rows. */
    private final int height;

    /** The values, row by row. */
    @SuppressWarnings("serial") // Whether they can be saved is up to the grid's owner.
    private final @Nullable Object @Nullable [] values;

    SavedGrid(int width, int height, @Nullable Object[] values) {
        this.width = width;
        this.height = height;
        this.values = values;
    }

    /** Copies the values, since other objects in the stream could hold the same array. */
    private Object readResolve() throws InvalidObjectException {
        long cells = (long) width * height;
        if (values == null || width < 1 || height < 1 || cells != values.length || cells > Grid2D.MAX_CELLS) {
            throw new InvalidObjectException("The saved grid is damaged: it is " + width + "x" + height + ", and has "
                    + (values == null ? 0 : values.length) + " values");
        }
        return new Grid2D<@Nullable Object>(Arrays.copyOf(values, values.length, Object[].class), width, height);
    }
}
