package io.github.gametoolbox.ai.internal.seats;

import org.jspecify.annotations.Nullable;

/** A game with dice and seats as a planner's search sees it. Every answer has passed the {@link Checks}. */
public interface Rules<S, M> {
    int seats(S state);

    TurnView<M> turn(S state);

    /** The turn of a game that is over, or null. It spares checking moves that nobody will play. */
    @Nullable
    TurnView<M> end(S state);

    /** Whether the seat's guess is anything but this very state, or was drawn. */
    boolean hasSecretsFrom(S state, int seat);

    S play(S state, M move);

    /** What the seat may take the state to be, drawn with dice that start from the seed. */
    S guess(S state, int seat, long seed);
}
