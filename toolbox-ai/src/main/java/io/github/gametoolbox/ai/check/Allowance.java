package io.github.gametoolbox.ai.check;

/** Bounds one kind of work by a count, so that the checker does the same on every machine. */
final class Allowance {
    private long left;

    Allowance(long first) {
        left = first;
    }

    /** What a step costs in a position with so many moves. Where there are many, the rules are slower. */
    static int priceOfAStep(int moves) {
        return Math.min(1 + moves / 12, 8);
    }

    void add(long more) {
        left += more;
    }

    /** Pays for some work and gives true, or gives false if too little is left. */
    boolean take(long cost) {
        if (cost > left) {
            return false;
        }
        left -= cost;
        return true;
    }
}
