package io.github.gametoolbox.learn;

import java.util.Set;

/**
 * What is known of a game before anything is learnt.
 *
 * @param seats how many play
 * @param opposed whether there are two seats who see the same, and one loses what the other wins. Only the view of the seat
 *     to move is judged then.
 * @param numbers how many numbers the features give
 */
record Outline(int seats, boolean opposed, Set<Trait> traits, int numbers, Scale scale) {
    static final int MOST_SEATS = 16;
    static final int MOST_NUMBERS = 2_048;
    static final int HIGHEST_NUMBER = 255;

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** How many {@linkplain #role roles} there are. */
    int roles() {
        return (opposed ? 2 : seats * seats) * (has(Trait.CHANCE) ? 2 : 1);
    }

    /** Numbers what the features need not say: who is looking, who chooses next, and whether chance moves before that. */
    int role(int viewer, int chooser, boolean afterChance) {
        int role = opposed ? viewer : viewer * seats + chooser;
        return has(Trait.CHANCE) ? 2 * role + (afterChance ? 1 : 0) : role;
    }
}
