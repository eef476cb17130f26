package io.github.gametoolbox.learn;

/**
 * What is known of a game before anything is learnt.
 *
 * @param seats how many play
 * @param opposed whether there are two seats, and one loses what the other wins. Only the view of the seat to move is
 *     judged then.
 * @param hasChance whether chance ever moves
 * @param numbers how many numbers the features give
 */
record Outline(int seats, boolean opposed, boolean hasChance, int numbers, Scale scale) {
    static final int MOST_SEATS = 16;
    static final int MOST_NUMBERS = 2_048;
    static final int HIGHEST_NUMBER = 255;

    /** How many {@linkplain #role roles} there are. */
    int roles() {
        return (opposed ? 2 : seats * seats) * (hasChance ? 2 : 1);
    }

    /** Numbers what the features need not say: who is looking, who chooses next, and whether chance moves before that. */
    int role(int viewer, int chooser, boolean afterChance) {
        int role = opposed ? viewer : viewer * seats + chooser;
        return hasChance ? 2 * role + (afterChance ? 1 : 0) : role;
    }
}
