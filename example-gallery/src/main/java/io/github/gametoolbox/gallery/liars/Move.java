package io.github.gametoolbox.gallery.liars;

/** What can happen in Liar's dice. A saved game holds the texts of its moves, so they must not change. */
sealed interface Move {
    Move LIAR = new Liar();

    /** A die falls under a cup. */
    record Roll(int face) implements Move {
        @Override
        public String toString() {
            return "roll-" + face;
        }
    }

    /** The claim that at least so many of the dice show a face. */
    record Bid(int count, int face) implements Move {
        @Override
        public String toString() {
            return count + "x" + face;
        }
    }

    /** The claim that the last bid is false. */
    record Liar() implements Move {
        @Override
        public String toString() {
            return "liar";
        }
    }
}
