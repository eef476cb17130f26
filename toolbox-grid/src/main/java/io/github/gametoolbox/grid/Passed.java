package io.github.gametoolbox.grid;

/** The positions that a ray has passed. Most rays are asked only what stopped them, so these are computed on demand. */
@SuppressWarnings("serial") // A plain list is written in its place.
final class Passed extends ReadOnlyList<GridPosition> {
    /** Most rays stop at once. */
    static final Passed NOTHING = new Passed(0, 0, Direction.UP, 0);

    private static final Object[] NONE = {};

    private final int x;
    private final int y;
    private final Direction direction;
    private final int size;

    /** The first is one step from (x, y). */
    Passed(int x, int y, Direction direction, int size) {
        this.x = x;
        this.y = y;
        this.direction = direction;
        this.size = size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public GridPosition get(int index) {
        checkIndex(index, "positions");
        return Positions.at(x + (index + 1) * direction.dx(), y + (index + 1) * direction.dy());
    }

    /** This is how {@code addAll} reads a list. */
    @Override
    public Object[] toArray() {
        Object[] positions = size == 0 ? NONE : new Object[size];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = get(i);
        }
        return positions;
    }
}
