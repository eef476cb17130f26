package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seat 0 picks a row and seat 1 a column, at once. The cell is what seat 0 wins from seat 1. */
record Matrix(List<List<Integer>> cells, int row, int column) implements TabletopState<Matrix, Integer> {
    static final Matrix ROCK_PAPER_SCISSORS =
            new Matrix(List.of(List.of(0, -1, 1), List.of(1, 0, -1), List.of(-1, 1, 0)), -1, -1);

    static Matrix generated(long seed) {
        Random random = new Random(seed);
        int columns = 2 + random.nextInt(3);
        return new Matrix(
                IntStream.range(0, 2 + random.nextInt(3))
                        .mapToObj(row -> random.ints(columns, -3, 4).boxed().toList())
                        .toList(),
                -1,
                -1);
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Integer> turn() {
        if (column >= 0) {
            return Turn.over(cells.get(row).get(column), -cells.get(row).get(column));
        }
        int count = row < 0 ? cells.size() : cells.get(0).size();
        return Turn.of(row < 0 ? 0 : 1, IntStream.range(0, count).boxed().toList());
    }

    @Override
    public Matrix play(Integer pick) {
        return row < 0 ? new Matrix(cells, pick, -1) : new Matrix(cells, row, pick);
    }

    @Override
    public Matrix guess(int seat, Dice dice) {
        return seat == 1 && row >= 0 && column < 0 ? new Matrix(cells, dice.nextInt(cells.size()), -1) : this;
    }
}
