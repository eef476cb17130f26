package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.internal.turns.Referee;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.ai.tabletop.TwoSeats;

/** Either kind of state as this package sees it, with its contract checked. */
abstract class Rulebook<S, M> {
    /** Has nothing to do with a round's seed, so that a guess cannot give the round's dice away. */
    private static final long GUESS_SEED = 0x5EA7_5EE5_0171_1C3DL;

    abstract int seats(S state);

    abstract Turn<M> turn(S state);

    abstract S play(S state, M move);

    /** The state with all that the seat cannot see made up. It is the same object if the game hides nothing. */
    abstract S seenBy(S state, int seat);

    static <S extends GameState<S, M>, M> Rulebook<S, M> twoSides() {
        return new Rulebook<>() {
            @Override
            int seats(S state) {
                return 2;
            }

            @Override
            Turn<M> turn(S state) {
                return new TwoSeats<>(state).turn();
            }

            @Override
            S play(S state, M move) {
                return Referee.played(state.play(move), move, state);
            }

            @Override
            S seenBy(S state, int seat) {
                return state;
            }
        };
    }

    static <S extends TabletopState<S, M>, M> Rulebook<S, M> tabletop() {
        return new Rulebook<>() {
            @Override
            int seats(S state) {
                return Referee.seats(state.seats(), state);
            }

            @Override
            Turn<M> turn(S state) {
                return Referee.turn(state.turn(), state.seats(), state);
            }

            @Override
            S play(S state, M move) {
                return Referee.played(state.play(move), move, state);
            }

            @Override
            S seenBy(S state, int seat) {
                return Referee.guessed(state.guess(seat, new Dice(GUESS_SEED)), state);
            }
        };
    }

    /** Compares by identity, since a guess that is merely equal may be right by luck. */
    final boolean hidesFrom(S state, int seat) {
        return seenBy(state, seat) != state;
    }

    final boolean hasSecrets(S state) {
        for (int seat = 0; seat < seats(state); seat++) {
            if (hidesFrom(state, seat)) {
                return true;
            }
        }
        return false;
    }
}
