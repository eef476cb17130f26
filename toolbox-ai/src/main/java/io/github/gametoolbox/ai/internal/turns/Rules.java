package io.github.gametoolbox.ai.internal.turns;

/** A game with dice and seats as a planner's search sees it. Every answer has passed the {@link Referee}. */
public interface Rules<S, M> {
    int seats(S state);

    TurnView<M> turn(S state);

    S play(S state, M move);

    /** What the seat may take the state to be, drawn with dice that start from the seed. */
    S guess(S state, int seat, long seed);
}
