package io.github.gametoolbox.ai.internal.seats;

import io.github.gametoolbox.ai.internal.Contract;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a game with dice and seats to its contract. Every error shows the state. */
public final class Checks {
    private Checks() {}

    /** Checks what {@code state.turn()} gave, with the number that {@code state.seats()} gave. */
    public static <M> TurnView<M> turn(TurnView<M> turn, int seats, Object state) {
        seats(seats, state);
        if (turn.isOver()) {
            checkPayoffs(turn, seats, state);
        } else if (turn.moves().isEmpty()) {
            throw Contract.broken(
                    "turn() gave no moves while the game is on. End the game with Turn.over, or offer a pass", state);
        } else if (turn.isChance()) {
            checkWeights(turn, state);
        } else if (turn.seat() < 0 || turn.seat() >= seats) {
            throw Contract.broken(
                    "turn() gave the move to seat " + turn.seat() + ", but the seats go from 0 to " + (seats - 1),
                    state);
        }
        return turn;
    }

    /** Checks what {@code state.seats()} gave. */
    public static int seats(int seats, Object state) {
        if (seats < 1) {
            throw Contract.broken("seats() gave " + seats + ", but a game needs at least 1", state);
        }
        return seats;
    }

    private static void checkPayoffs(TurnView<?> turn, int seats, Object state) {
        if (turn.payoffCount() != seats) {
            throw Contract.broken(
                    "turn() must give one payoff for each seat, which makes " + seats + ", but gave "
                            + turn.payoffCount(),
                    state);
        }
        for (int seat = 0; seat < seats; seat++) {
            if (!Double.isFinite(turn.payoff(seat))) {
                throw Contract.broken(
                        "turn() gave seat " + seat + " the payoff " + turn.payoff(seat)
                                + ", which is not a finite number",
                        state);
            }
        }
    }

    private static <M> void checkWeights(TurnView<M> turn, Object state) {
        List<M> outcomes = turn.moves();
        for (int i = 0, count = outcomes.size(); i < count; i++) {
            M outcome = outcomes.get(i);
            int weight = turn.weight(move(outcome, state));
            if (weight < 1) {
                throw Contract.broken(
                        "turn() gave the outcome " + outcome + " the weight " + weight
                                + ", but a weight is at least 1. Leave out what cannot happen",
                        state);
            }
        }
    }

    /** Checks a move from the state's turn, before it is played. */
    public static <M> M move(@Nullable M move, Object state) {
        return Contract.given(move, "A move is null. Even a pass needs a value", state);
    }

    /** Checks what {@code state.play(move)} gave. */
    public static <S> S played(@Nullable S next, Object move, Object state) {
        if (next == null) {
            throw Contract.broken("play(" + move + ") gave null instead of the next state", state);
        }
        return next;
    }

    /** Checks what {@code state.guess} gave. */
    public static <S> S guessed(@Nullable S guess, Object state) {
        return Contract.given(guess, "guess() gave null", state);
    }
}
