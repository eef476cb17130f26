package io.github.gametoolbox.learn;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The board that the features begin with, which may have no cells, and the ways to turn it that change nothing. */
final class Board {
    final int width;
    final int height;

    /** For each symmetry, where it takes each cell. The first leaves them all in place. */
    final List<int[]> images = new ArrayList<>();

    /** The symmetries are completed, so that two in a row are one of them too. */
    Board(int width, int height, List<Symmetry> symmetries) {
        if (width == 0 && !symmetries.isEmpty()) {
            throw new IllegalArgumentException("Symmetries need a board. Name its size with withBoard.");
        }
        this.width = width;
        this.height = height;
        images.add(IntStream.range(0, cells()).toArray());
        for (int known = 0; known < images.size(); known++) {
            for (Symmetry symmetry : symmetries) {
                int[] next = image(symmetry);
                int[] both =
                        Arrays.stream(images.get(known)).map(cell -> next[cell]).toArray();
                if (!has(both)) {
                    images.add(both);
                }
            }
        }
    }

    /** Those that the board's size allows. */
    List<Symmetry> possible() {
        return width == 0 ? List.of() : Symmetry.of(new Grid2D<>(width, height, false));
    }

    /** Those that it has, but for the identity. */
    List<Symmetry> symmetries() {
        List<Symmetry> symmetries = new ArrayList<>(possible());
        symmetries.removeIf(symmetry -> !has(symmetry) || Arrays.equals(image(symmetry), images.get(0)));
        return symmetries;
    }

    boolean has(Symmetry symmetry) {
        return has(image(symmetry));
    }

    private boolean has(int[] image) {
        return images.stream().anyMatch(other -> Arrays.equals(other, image));
    }

    Board with(Symmetry symmetry) {
        List<Symmetry> more = symmetries();
        more.add(symmetry);
        return new Board(width, height, more);
    }

    /** Where a symmetry takes each cell. */
    int[] image(Symmetry symmetry) {
        if (!possible().contains(symmetry)) {
            throw new IllegalArgumentException(
                    symmetry + " needs a square board, but this one is " + width + "x" + height);
        }
        Grid2D<Boolean> grid = new Grid2D<>(width, height, false);
        return IntStream.range(0, cells())
                .map(cell -> grid.indexOf(symmetry.apply(grid, new GridPosition(cell % width, cell / width))))
                .toArray();
    }

    int cells() {
        return width * height;
    }

    /** 0 or 1, as on a chessboard. */
    int colour(int cell) {
        return (cell % width + cell / width) % 2;
    }

    /** The same numbers, with each cell moved to its place in an image. */
    static int[] turn(int[] numbers, int[] image) {
        int[] turned = numbers.clone();
        for (int cell = 0; cell < image.length; cell++) {
            turned[image[cell]] = numbers[cell];
        }
        return turned;
    }
}
