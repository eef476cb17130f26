package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Wiring.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Covers a board with windows: lines and blocks of the cells that are used. */
final class Shapes {
    /** The width and height of the blocks, of which the first that is small enough is taken, upright and lying. */
    private static final int[][] BLOCKS = {{3, 3}, {2, 3}, {2, 2}, {1, 2}};

    private final Board board;
    private final int[] tops;
    private final Map<String, Integer> tables = new HashMap<>();
    private final List<Window> windows = new ArrayList<>();

    private Shapes(Board board, int[] tops) {
        this.board = board;
        this.tops = tops;
    }

    /** Takes the highest level of each cell, which is 0 if it is not used, and the most cells of a window. */
    static List<Window> cover(Board board, int[] tops, int most) {
        Shapes shapes = new Shapes(board, tops);
        shapes.addBlocks(Math.min(most, Tuning.LARGEST_BLOCK));
        if (most > 2) {
            shapes.addLines(1, 0, most);
            shapes.addLines(0, 1, most);
            shapes.addLines(1, 1, most);
            shapes.addLines(-1, 1, most);
        }
        return shapes.windows;
    }

    private void add(String shape, int[] cells) {
        if (cells.length > 1) {
            tables.putIfAbsent(shape, tables.size());
            windows.add(new Window(tables.getOrDefault(shape, 0), cells));
        }
    }

    private void addBlocks(int most) {
        for (int[] size : BLOCKS) {
            List<int[]> blocks = blocks(size[0], size[1]);
            if (size[0] != size[1]) {
                blocks.addAll(blocks(size[1], size[0]));
            }
            if (!blocks.isEmpty() && blocks.stream().allMatch(block -> block.length <= most)) {
                for (int[] block : blocks) {
                    add(
                            Arrays.toString(Arrays.stream(block)
                                    .map(cell -> cell - block[0])
                                    .toArray()),
                            block);
                }
                return;
            }
        }
    }

    private List<int[]> blocks(int width, int height) {
        List<int[]> blocks = new ArrayList<>();
        for (int cell = 0; cell < board.cells(); cell++) {
            int corner = cell;
            if (isInside(cell % board.width + width - 1, cell / board.width + height - 1)) {
                blocks.add(used(
                        IntStream.range(0, width * height).map(i -> corner + i / width * board.width + i % width)));
            }
        }
        return blocks;
    }

    private void addLines(int dx, int dy, int most) {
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
                    add("line of " + length, Arrays.copyOfRange(line, from, from + length));
                }
            }
        }
    }

    private int[] used(IntStream cells) {
        return cells.filter(cell -> tops[cell] > 0).toArray();
    }

    private boolean isInside(int x, int y) {
        return x >= 0 && x < board.width && y >= 0 && y < board.height;
    }

    /** Where windows begin along a line. They overlap by about half, and lie alike from either end. */
    private static int[] starts(int line, int window) {
        int last = line - window;
        int stride = Math.max(1, window / 2);
        return IntStream.rangeClosed(0, last)
                .filter(start -> Math.min(start, last - start) % stride == 0)
                .toArray();
    }
}
