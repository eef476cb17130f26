package io.github.gametoolbox.ai.internal.turns;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Checks;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@link Checks} and the draw of chance, for the packages that work with the public {@link Turn}. */
public final class Referee {
    private Referee() {}

    /** Checks what {@code state.turn()} gave, with the number that {@code state.seats()} gave. */
    public static <M> Turn<M> turn(@Nullable Turn<M> given, int seats, Object state) {
        Turn<M> turn = Contract.given(given, "turn() gave null", state);
        Checks.turn(view(turn), seats, state);
        return turn;
    }

    public static int seats(int seats, Object state) {
        return Checks.seats(seats, state);
    }

    public static <M> M move(@Nullable M move, Object state) {
        return Checks.move(move, state);
    }

    public static <S> S played(@Nullable S next, Object move, Object state) {
        return Checks.played(next, move, state);
    }

    public static <S> S guessed(@Nullable S guess, Object state) {
        return Checks.guessed(guess, state);
    }

    /** See {@link TurnView#draw}. */
    public static int draw(Turn<?> turn, IntUnaryOperator dice) {
        return view(turn).draw(dice);
    }

    private static <M> TurnView<M> view(Turn<M> turn) {
        if (turn.isOver()) {
            return TurnView.over(turn.payoffs());
        }
        return turn.isChance() ? TurnView.chance(turn.moves(), turn::weight) : TurnView.of(turn.seat(), turn.moves());
    }
}
