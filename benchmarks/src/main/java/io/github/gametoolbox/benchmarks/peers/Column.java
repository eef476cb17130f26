package io.github.gametoolbox.benchmarks.peers;

import fr.pixelprose.minimax4j.Move;

/** A move. The columns are declared in the order in which they are tried: from the centre outwards. */
public enum Column implements Move {
    D(3),
    C(2),
    E(4),
    B(1),
    F(5),
    A(0),
    G(6);

    final int index;
    final long bottom;
    final long top;

    Column(int index) {
        this.index = index;
        this.bottom = 1L << (Bits.STRIDE * index);
        this.top = bottom << (Bits.HEIGHT - 1);
    }
}
