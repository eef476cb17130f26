package app;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.NullMarked;

/** The app's own serializable state. */
@NullMarked
record Level(Grid2D<String> tiles, Set<GridPosition> seen, Outcome outcome) implements Serializable {
    private static final long serialVersionUID = 1;
}
