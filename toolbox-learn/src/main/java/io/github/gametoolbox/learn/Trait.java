package io.github.gametoolbox.learn;

/** Something that a game may turn out to have. */
enum Trait {
    /** Chance moves. */
    CHANCE(2),
    /** A seat has to guess. */
    SECRETS(8),
    /** A game has come back to a position, with no chance on the way. */
    CIRCLES(16),
    /** The first state is random. */
    DEALT(32);

    /** Its bit in a saved model. */
    final int flag;

    Trait(int flag) {
        this.flag = flag;
    }
}
