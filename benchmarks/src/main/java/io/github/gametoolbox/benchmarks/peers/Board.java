package io.github.gametoolbox.benchmarks.peers;

/** The bitboard with make and unmake, for games-core and minimax4j. It allocates nothing. */
final class Board {
    private final long[] earlier = new long[Bits.CELLS];
    long own;
    long taken;
    int stones;

    Board(Position position) {
        own = position.own();
        taken = position.taken();
        stones = position.stones();
    }

    void make(Column column) {
        earlier[stones++] = taken;
        own ^= taken;
        taken = Bits.drop(taken, column);
    }

    void unmake() {
        taken = earlier[--stones];
        own ^= taken;
    }

    boolean isLost() {
        return Bits.hasFour(own ^ taken);
    }
}
