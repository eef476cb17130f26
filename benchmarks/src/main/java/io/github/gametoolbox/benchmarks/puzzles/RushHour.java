package io.github.gametoolbox.benchmarks.puzzles;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;

/**
 * Slide the cars along their length, one cell at a time, until the car A is at the right edge of the third row.
 *
 * @param cells six rows of six, with a letter for each car and a full stop for an empty cell
 */
record RushHour(String cells) implements TabletopState<RushHour, RushHour.Slide> {
    /** A car gives up the cell at one end, and takes the one beyond its other end. */
    record Slide(int from, int to) {}

    private static final int SIDE = 6;

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Slide> turn() {
        if (cells.charAt(3 * SIDE - 1) == 'A') {
            return Turn.over(1);
        }
        List<Slide> slides = new ArrayList<>();
        for (int first = 0; first < cells.length(); first++) {
            char car = cells.charAt(first);
            if (car != '.' && cells.indexOf(car) == first) {
                int last = cells.lastIndexOf(car);
                int step = last - first < SIDE ? 1 : SIDE;
                if ((step == 1 ? first % SIDE > 0 : first >= SIDE) && cells.charAt(first - step) == '.') {
                    slides.add(new Slide(last, first - step));
                }
                if ((step == 1 ? last % SIDE : last / SIDE) < SIDE - 1 && cells.charAt(last + step) == '.') {
                    slides.add(new Slide(first, last + step));
                }
            }
        }
        return slides.isEmpty() ? Turn.over(0) : Turn.of(0, slides);
    }

    @Override
    public RushHour play(Slide slide) {
        char[] next = cells.toCharArray();
        next[slide.to] = next[slide.from];
        next[slide.from] = '.';
        return new RushHour(new String(next));
    }
}
