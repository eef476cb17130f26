package io.github.gametoolbox.benchmarks.backgammon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checkers of both seats. Each seat counts its own points down from the bar, which is 25, to off, which is 0. */
final class Board {
    static final int BAR = 25;
    static final int HOME = 6;
    static final int CHECKERS = 15;
    static final Board START = of(List.of(6, 6, 6, 6, 6, 8, 8, 8, 13, 13, 13, 13, 13, 24, 24));

    private final byte[] counts;

    private Board(byte[] counts) {
        this.counts = counts;
    }

    /** A board on which both seats have their checkers on these points. */
    static Board of(List<Integer> points) {
        byte[] counts = new byte[2 * (BAR + 1)];
        for (int point : points) {
            counts[index(0, point)]++;
            counts[index(1, point)]++;
        }
        return new Board(counts);
    }

    private static int index(int seat, int point) {
        return seat * (BAR + 1) + point;
    }

    int count(int seat, int point) {
        return counts[index(seat, point)];
    }

    /** The point of the seat's last checker, or 0 if all are off. */
    int last(int seat) {
        int point = BAR;
        while (point > 0 && count(seat, point) == 0) {
            point--;
        }
        return point;
    }

    /** The boards that a roll can lead to. A seat must use as many dice as it can, and of only one the higher. */
    List<Board> after(int seat, int high, int low) {
        if (high == low) {
            Set<Board> boards = Set.of(this);
            for (int step = 0; step < 4; step++) {
                Set<Board> next = steps(boards, seat, high);
                boards = next.isEmpty() ? boards : next;
            }
            return new ArrayList<>(boards);
        }
        Set<Board> byHigh = steps(Set.of(this), seat, high);
        Set<Board> byLow = steps(Set.of(this), seat, low);
        Set<Board> byBoth = steps(byHigh, seat, low);
        byBoth.addAll(steps(byLow, seat, high));
        return new ArrayList<>(
                !byBoth.isEmpty() ? byBoth : !byHigh.isEmpty() ? byHigh : !byLow.isEmpty() ? byLow : Set.of(this));
    }

    private static Set<Board> steps(Set<Board> boards, int seat, int pips) {
        Set<Board> next = new LinkedHashSet<>();
        for (Board board : boards) {
            int last = board.last(seat);
            for (int from = last; from >= (last == BAR ? BAR : 1); from--) {
                int to = from - pips;
                boolean isOpen =
                        to > 0 ? board.count(1 - seat, BAR - to) < 2 : last <= HOME && (to == 0 || from == last);
                if (board.count(seat, from) > 0 && isOpen) {
                    next.add(board.step(seat, from, Math.max(0, to)));
                }
            }
        }
        return next;
    }

    private Board step(int seat, int from, int to) {
        byte[] next = counts.clone();
        next[index(seat, from)]--;
        next[index(seat, to)]++;
        if (to > 0 && count(1 - seat, BAR - to) == 1) {
            next[index(1 - seat, BAR - to)]--;
            next[index(1 - seat, BAR)]++;
        }
        return new Board(next);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && Arrays.equals(counts, that.counts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(counts);
    }

    @Override
    public String toString() {
        return Arrays.toString(counts);
    }
}
