package io.github.gametoolbox.learn;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The board that the features begin with, which may have no cells, and the ways to turn it that change nothing. */
final class Board {
    static final Board NONE = new Board(0, 0, List.of());

    final int width;
    final int height;

    /** For each symmetry, where it takes each cell. The first leaves them all in place. */
    final List<int[]> images = new ArrayList<>();

    /** The symmetries are completed, so that two in a row are one of them too. */
    Board(int width, int height, List<Symmetry> symmetries) {
        this.width = width;
        this.height = height;
        int[] inPlace = new int[cells()];
        Arrays.setAll(inPlace, cell -> cell);
        images.add(inPlace);
        for (int known = 0; known < images.size(); known++) {
            for (Symmetry symmetry : symmetries) {
                int[] image = turned(images.get(known), symmetry);
                if (images.stream().noneMatch(other -> Arrays.equals(other, image))) {
                    images.add(image);
                }
            }
        }
    }

    private int[] turned(int[] cells, Symmetry symmetry) {
        Grid2D<Boolean> grid = new Grid2D<>(width, height, false);
        if (!Symmetry.of(grid).contains(symmetry)) {
            throw new IllegalArgumentException(
                    symmetry + " needs a square board, but this one is " + width + "x" + height);
        }
        return Arrays.stream(cells)
                .map(cell -> grid.indexOf(symmetry.apply(grid, new GridPosition(cell % width, cell / width))))
                .toArray();
    }

    int cells() {
        return width * height;
    }

    /** The same numbers, with the board turned by one of its {@link #images}. */
    int[] turn(int[] numbers, int image) {
        int[] to = images.get(image);
        int[] turned = numbers.clone();
        for (int cell = 0; cell < to.length; cell++) {
            turned[to[cell]] = numbers[cell];
        }
        return turned;
    }
}
