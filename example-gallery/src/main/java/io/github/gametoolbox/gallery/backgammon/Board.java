package io.github.gametoolbox.gallery.backgammon;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checkers of both seats. Each seat counts its own points down from the bar, which is 25, to off, which is 0. */
final class Board {
    static final int OFF = 0;
    static final int HOME = 6;
    static final int BAR = 25;
    static final int CHECKERS = 15;

    private static final List<Integer> SET_UP = List.of(6, 6, 6, 6, 6, 8, 8, 8, 13, 13, 13, 13, 13, 24, 24);

    static final Board START = of(SET_UP, SET_UP);

    private final byte[] counts;

    private Board(byte[] counts) {
        this.counts = counts;
    }

    /** Takes a point for each checker of seat 0, and of seat 1. The other checkers are off. */
    static Board of(List<Integer> first, List<Integer> second) {
        byte[] counts = new byte[2 * (BAR + 1)];
        counts[index(0, OFF)] = (byte) (CHECKERS - first.size());
        counts[index(1, OFF)] = (byte) (CHECKERS - second.size());
        first.forEach(point -> counts[index(0, point)]++);
        second.forEach(point -> counts[index(1, point)]++);
        return new Board(counts);
    }

    private static int index(int seat, int point) {
        return seat * (BAR + 1) + point;
    }

    int count(int seat, int point) {
        return counts[index(seat, point)];
    }

    /** The other seat's checkers on one of this seat's points from 1 to 24. */
    int enemies(int seat, int point) {
        return count(1 - seat, BAR - point);
    }

    /** The point of the seat's last checker. */
    int last(int seat) {
        int point = BAR;
        while (point > OFF && count(seat, point) == 0) {
            point--;
        }
        return point;
    }

    /** How far the seat's checkers still have to go. */
    int pips(int seat) {
        int pips = 0;
        for (int point = 1; point <= BAR; point++) {
            pips += point * count(seat, point);
        }
        return pips;
    }

    /** Moves a checker, and sends a lone enemy where it lands to the bar. It does not ask whether that is legal. */
    Board step(int seat, int from, int to) {
        byte[] next = counts.clone();
        next[index(seat, from)]--;
        next[index(seat, to)]++;
        if (to != OFF && enemies(seat, to) == 1) {
            next[index(1 - seat, BAR - to)]--;
            next[index(1 - seat, BAR)]++;
        }
        return new Board(next);
    }

    /** All that the learner is told: the seat's checkers on each point, and then the other seat's. */
    int[] seenBy(int seat) {
        int[] numbers = new int[counts.length];
        for (int point = OFF; point <= BAR; point++) {
            numbers[index(0, point)] = count(seat, point);
            numbers[index(1, point)] = count(1 - seat, point);
        }
        return numbers;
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
