package io.github.gametoolbox.grid;

/**
 * Line of sight, computed in whole numbers. Where a line passes exactly between two cells, Bresenham's algorithm picks
 * one of them, so its answer depends on the end that it starts from. This class tries both cells, so sight is the same
 * both ways.
 */
final class Sight {
    private Sight() {}

    static boolean isClear(Steps<?> steps, int from, int to) {
        int width = steps.grid().width();
        int dx = to % width - from % width;
        int dy = to / width - from / width;
        int alongX = Integer.signum(dx);
        int alongY = Integer.signum(dy) * width;
        boolean steep = Math.abs(dy) > Math.abs(dx);
        int forwards = steep ? alongY : alongX;
        int sideways = steep ? alongX : alongY;
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        int drift = Math.min(Math.abs(dx), Math.abs(dy));

        int cell = from;
        int offset = 0; // How far the line is to the side of the cell's centre, where a cell is 2 * length wide.
        for (int i = 1; i < length; i++) {
            cell += forwards;
            offset += 2 * drift;
            if (offset > length) {
                cell += sideways;
                offset -= 2 * length;
            }
            if (!steps.isOpen(cell) && !(offset == length && steps.isOpen(cell + sideways))) {
                return false;
            }
        }
        return true;
    }
}
