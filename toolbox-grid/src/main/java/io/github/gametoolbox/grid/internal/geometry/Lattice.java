package io.github.gametoolbox.grid.internal.geometry;

/**
 * Which cells touch. Directions are numbered so that {@code direction ^ 1} leads back.
 *
 * <p>Hexes are worked out in axial coordinates (q, r), in which each direction adds the same everywhere. An offset
 * layout differs from those by a shift that grows by one with every second row or column.
 */
public enum Lattice {
    SQUARES(4),
    SQUARES_WITH_DIAGONALS(8),
    AXIAL(6),
    ODD_ROWS(6, 1, 0, 0),
    EVEN_ROWS(6, 1, 0, 1),
    ODD_COLUMNS(6, 0, 1, 0),
    EVEN_COLUMNS(6, 0, 1, 1);

    // Left, right, up, down; then up-right and down-left, which hexes have too; then up-left and down-right.
    private static final int[] DQ = {-1, 1, 0, 0, 1, -1, -1, 1};
    private static final int[] DR = {0, 0, -1, 1, -1, 1, -1, 1};

    private static final int[] DETOURS_ON_SQUARES = findDetours(4);
    private static final int[] DETOURS_ON_HEXES = findDetours(6);

    private final int directions;

    // Each is 0 or 1.
    private final int shiftsRows;
    private final int shiftsColumns;
    private final int shiftsEven;

    Lattice(int directions) {
        this(directions, 0, 0, 0);
    }

    Lattice(int directions, int shiftsRows, int shiftsColumns, int shiftsEven) {
        this.directions = directions;
        this.shiftsRows = shiftsRows;
        this.shiftsColumns = shiftsColumns;
        this.shiftsEven = shiftsEven;
    }

    /** The direction on squares that has the signs of dx and dy. It is any direction if both are 0. */
    public static int squareDirection(int dx, int dy) {
        if (dx == 0 || dy == 0) {
            return dy == 0 ? (dx < 0 ? 0 : 1) : (dy < 0 ? 2 : 3);
        }
        return dx > 0 ? (dy < 0 ? 4 : 7) : (dy > 0 ? 5 : 6);
    }

    public int directions() {
        return directions;
    }

    public boolean isHex() {
        return directions == 6;
    }

    public boolean isDiagonal(int direction) {
        return direction >= 4 && directions == 8;
    }

    /**
     * A bit for each direction that, after a step in this one, ends at most one straight step from where the two began.
     * After a step from A to B, those lead to A or an x:
     *
     * <pre>
     * x . .      . . .       x .
     * A B .      x B .      A B .
     * x . .      A x .       x .
     * </pre>
     */
    public int detours(int direction) {
        return (isHex() ? DETOURS_ON_HEXES : DETOURS_ON_SQUARES)[direction];
    }

    private static int[] findDetours(int straightDirections) {
        int[] detours = new int[DQ.length];
        for (int first = 0; first < DQ.length; first++) {
            detours[first] = 1 << (first ^ 1);
            for (int second = 0; second < DQ.length; second++) {
                for (int direct = 0; direct < straightDirections; direct++) {
                    if (DQ[first] + DQ[second] == DQ[direct] && DR[first] + DR[second] == DR[direct]) {
                        detours[first] |= 1 << second;
                    }
                }
            }
        }
        return detours;
    }

    /** What a step from row y adds to x. */
    public int dx(int direction, int y) {
        return shiftsRows == 0 ? DQ[direction] : DQ[direction] + (int) (shift(y + DR[direction]) - shift(y));
    }

    /** What a step from column x adds to y. */
    public int dy(int direction, int x) {
        return shiftsColumns == 0 ? DR[direction] : DR[direction] + (int) (shift(x + DQ[direction]) - shift(x));
    }

    /** Whether the cells still fit together when the opposite edges of such a grid are joined. */
    boolean canWrap(int width, int height) {
        return (height & shiftsRows) == 0 && (width & shiftsColumns) == 0;
    }

    public long q(long x, long y) {
        return x - shiftsRows * shift(y);
    }

    public long r(long x, long y) {
        return y - shiftsColumns * shift(x);
    }

    public long x(long q, long r) {
        return q + shiftsRows * shift(r);
    }

    public long y(long q, long r) {
        return r + shiftsColumns * shift(q);
    }

    /** The number of steps between two hexes. */
    public long hexDistance(long x, long y, long toX, long toY) {
        long dq = q(toX, toY) - q(x, y);
        long dr = r(toX, toY) - r(x, y);
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    private long shift(long line) {
        return (line + shiftsEven) >> 1;
    }
}
