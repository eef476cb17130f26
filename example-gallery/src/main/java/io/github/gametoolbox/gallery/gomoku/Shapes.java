package io.github.gametoolbox.gallery.gomoku;

/**
 * What one side has on the lines of one word. A run is five cells in a row with no stone of the other side, so it may yet
 * become a five. An open run is four such cells with an empty one at each end, so it may become a four that nothing stops.
 *
 * <pre>
 *   X X . X .     a run of three        . X X . X .     an open run of three
 *   X X . X X     a run of four         . X . . X .     an open run of two
 * </pre>
 *
 * @param stones the side's stones
 * @param empty the empty cells
 */
record Shapes(long stones, long empty) {
    /** The first cells of the runs that have so many stones, from 1 to 4. */
    long runs(int count) {
        // Adds up five neighbouring bits, at all 64 places at once. The sum is odd + 2 * (carry + nextCarry).
        long pair = stones ^ stones >>> 1;
        long triple = pair ^ stones >>> 2;
        long carry = (stones & stones >>> 1) | (pair & stones >>> 2);
        long odd = triple ^ pair >>> 3;
        long nextCarry = (stones >>> 3 & stones >>> 4) | (triple & pair >>> 3);
        long twos = count < 2 ? ~(carry | nextCarry) : count < 4 ? carry ^ nextCarry : carry & nextCarry;
        return Lines.fives(stones | empty) & twos & (count % 2 == 1 ? odd : ~odd);
    }

    /** The empty cells just before the open runs that have so many stones, from 1 to 3. */
    long openRuns(int count) {
        long runs = runs(count);
        return runs & runs >>> 1 & empty & empty >>> 5;
    }

    /** The cells where a stone makes a run of so many. */
    long making(int count) {
        long runs = runs(count - 1);
        return (runs | nextFour(runs)) & empty;
    }

    /** The cells where a stone makes an open run of so many. */
    long makingOpen(int count) {
        return nextFour(openRuns(count - 1)) & empty;
    }

    /** The cells where the other side can spoil an open run of three. */
    long spoilingOpenThree() {
        long runs = openRuns(3);
        return (runs | nextFour(runs) | runs << 5) & empty;
    }

    private static long nextFour(long bits) {
        return bits << 1 | bits << 2 | bits << 3 | bits << 4;
    }
}
