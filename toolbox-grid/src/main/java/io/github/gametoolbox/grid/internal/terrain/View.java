package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;

/** The cells seen from an eye, as a bit for each cell of a window round it. The window doubles when the view leaves it. */
final class View implements Shadowcast.Observer {
    /** The rows of the first window fit one word each. */
    private static final int FIRST_REACH = 31;

    private final Surface surface;
    private final int eyeX;
    private final int eyeY;
    private int reach;
    private int left;
    private int top;
    private int wordsInRow;
    private long[] words = {};

    View(Surface surface, int eye, int radius) {
        this.surface = surface;
        this.eyeX = eye % surface.width();
        this.eyeY = eye / surface.width();
        open(Math.min(radius, FIRST_REACH));
    }

    @Override
    public void reach(int depth) {
        if (depth > reach) {
            int[] seen = ascending();
            open(2 * depth);
            for (int cell : seen) {
                see(cell % surface.width(), cell / surface.width());
            }
        }
    }

    @Override
    public void see(int x, int y) {
        words[(y - top) * wordsInRow + ((x - left) >>> 6)] |= 1L << (x - left);
    }

    int[] ascending() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        int[] cells = new int[count];
        for (int rowStart = top * surface.width() + left, word = 0, i = 0; i < count; rowStart += surface.width()) {
            for (int inRow = 0; inRow < wordsInRow; inRow++) {
                for (long bits = words[word++]; bits != 0; bits &= bits - 1) {
                    cells[i++] = rowStart + inRow * Long.SIZE + Long.numberOfTrailingZeros(bits);
                }
            }
        }
        return cells;
    }

    private void open(int newReach) {
        reach = newReach;
        left = Math.max(0, eyeX - reach);
        top = Math.max(0, eyeY - reach);
        wordsInRow = (Math.min(surface.width() - 1, eyeX + reach) - left) / Long.SIZE + 1;
        words = new long[wordsInRow * (Math.min(surface.height() - 1, eyeY + reach) - top + 1)];
    }
}
