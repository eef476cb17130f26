package io.github.gametoolbox.gallery.dots;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;

/**
 * Dots and Boxes, with 4x4 boxes. A move draws a line between two dots. Whoever draws the fourth side of a box wins it, and moves again.
 *
 * @param sheet the seat that has drawn each line and won each box, or {@link #NOBODY}. A dot has two even coordinates, a box two odd
 *     ones, and a line one of each.
 */
record Dots(Grid2D<Integer> sheet, Side turn, int first, int second) implements GameState<Dots, GridPosition> {

    static final int BOXES = 4;
    static final int SIZE = 2 * BOXES + 1;
    static final int NOBODY = -1;
    static final Dots START = new Dots(new Grid2D<>(SIZE, SIZE, NOBODY), Side.FIRST, 0, 0);

    static final List<GridPosition> LINES = START.sheet.positions(any -> true).stream()
            .filter(at -> (at.x() + at.y()) % 2 == 1)
            .toList();

    @Override
    public List<GridPosition> moves() {
        return LINES.stream().filter(line -> sheet.get(line) == NOBODY).toList();
    }

    @Override
    public Dots play(GridPosition line) {
        int seat = turn == Side.FIRST ? 0 : 1;
        Grid2D<Integer> next = sheet.with(line, seat);
        int won = 0;
        for (Direction side : Direction.ORTHOGONAL) {
            GridPosition box = line.step(side);
            if (box.x() % 2 == 1
                    && box.y() % 2 == 1
                    && next.isInside(box)
                    && next.countNeighbours(box, false, by -> by != NOBODY) == 4) {
                next.set(box, seat);
                won++;
            }
        }
        return new Dots(
                next,
                won > 0 ? turn : turn.other(),
                seat == 0 ? first + won : first,
                seat == 1 ? second + won : second);
    }

    @Override
    public Outcome outcome() {
        return first + second < BOXES * BOXES ? Outcome.ONGOING : Outcome.points(first, second);
    }

    /** For the learner: which lines are drawn, and the boxes of each side. */
    int[] seenBy(int seat) {
        int[] numbers = new int[SIZE * SIZE + 2];
        LINES.forEach(line -> numbers[sheet.indexOf(line)] = sheet.get(line) == NOBODY ? 0 : 1);
        numbers[SIZE * SIZE + seat] = first;
        numbers[SIZE * SIZE + 1 - seat] = second;
        return numbers;
    }
}
