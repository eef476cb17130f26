package io.github.gametoolbox.learn;

/**
 * What a seat sees of a position, as small whole numbers.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface Features<S> {
    /**
     * Describes a position.
     *
     * @param state a game that is still on
     * @param seat who is looking; {@code Side.FIRST} is seat 0
     * @return always as many numbers, each small and 0 or more
     */
    int[] of(S state, int seat);
}
