package io.github.gametoolbox.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Covers a board with lines and blocks of cells. Where a game uses the squares of one colour, as checkers does, only those count. */
final class Shapes {
    private final Board board;
    private final int most;
    private final boolean[] isColourUsed = new boolean[2];
    private final List<int[]> shapes = new ArrayList<>();

    /** Takes the highest number that each cell was seen with, and the most cells of a shape. */
    Shapes(Board board, int[] highest, int most) {
        this.board = board;
        this.most = most;
        for (int cell = 0; cell < board.cells(); cell++) {
            isColourUsed[colour(cell)] |= highest[cell] > 0;
        }
        if (!isColourUsed[0] && !isColourUsed[1]) {
            Arrays.fill(isColourUsed, true);
        }
        addLines(1, 0);
        addLines(0, 1);
        addLines(1, 1);
        addLines(-1, 1);
        addLongestBlocks(2);
        addLongestBlocks(3);
    }

    /** Blocks of at most so many cells, side by side. They cover a board that is too large for lines and overlaps. */
    static List<int[]> tiles(Board board, int most) {
        int high = Math.min(board.height, most < 4 ? 1 : 2);
        int wide = Math.min(board.width, most / high);
        List<int[]> tiles = new ArrayList<>();
        for (int y = 0; y < board.height; y += high) {
            for (int x = 0; x < board.width; x += wide) {
                int corner = Math.min(y, board.height - high) * board.width + Math.min(x, board.width - wide);
                tiles.add(IntStream.range(0, wide * high)
                        .map(i -> corner + i / wide * board.width + i % wide)
                        .toArray());
            }
        }
        return tiles;
    }

    List<int[]> all() {
        return shapes;
    }

    private int colour(int cell) {
        return (cell % board.width + cell / board.width) % 2;
    }

    private int[] used(IntStream cells) {
        return cells.filter(cell -> isColourUsed[colour(cell)]).toArray();
    }

    private void addLines(int dx, int dy) {
        int shortest = Math.min(Math.min(most, Tuning.SHORTEST_LINE), Math.min(board.width, board.height));
        for (int cell = 0; cell < board.cells(); cell++) {
            int x = cell % board.width;
            int y = cell / board.width;
            if (!isInside(x - dx, y - dy)) {
                int[] line = used(IntStream.range(0, Math.max(board.width, board.height))
                        .filter(step -> isInside(x + step * dx, y + step * dy))
                        .map(step -> (y + step * dy) * board.width + x + step * dx));
                int length = Math.min(most, line.length);
                for (int from : length < shortest ? new int[0] : starts(line.length, length)) {
                    shapes.add(Arrays.copyOfRange(line, from, from + length));
                }
            }
        }
    }

    private boolean isInside(int x, int y) {
        return x >= 0 && x < board.width && y >= 0 && y < board.height;
    }

    private void addLongestBlocks(int narrow) {
        for (int length = Math.min(most, Math.max(board.width, board.height)); length >= narrow; length--) {
            List<int[]> blocks = blocks(narrow, length);
            blocks.addAll(blocks(length, narrow));
            if (blocks.stream().allMatch(block -> block.length <= most)) {
                shapes.addAll(blocks);
                return;
            }
        }
    }

    private List<int[]> blocks(int wide, int high) {
        int width = Math.min(wide, board.width);
        int height = Math.min(high, board.height);
        List<int[]> blocks = new ArrayList<>();
        for (int y : starts(board.height, height)) {
            for (int x : starts(board.width, width)) {
                blocks.add(used(
                        IntStream.range(0, width * height).map(i -> (y + i / width) * board.width + x + i % width)));
            }
        }
        return blocks;
    }

    /** Where windows begin along a side. They overlap by about half, and lie alike from either end. */
    private static int[] starts(int side, int window) {
        int last = side - window;
        int stride = Math.max(1, window / 2);
        return IntStream.rangeClosed(0, last)
                .filter(start -> Math.min(start, last - start) % stride == 0)
                .toArray();
    }
}
