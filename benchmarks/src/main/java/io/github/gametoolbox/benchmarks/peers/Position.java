package io.github.gametoolbox.benchmarks.peers;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The bitboard as an immutable value, for the toolbox and aima-core. */
public record Position(long own, long taken) implements GameState<Position, Column> {
    /** Knows the key, and that the moves come in a good order. */
    public static final Knowledge<Position, Column> ORDER_AND_KEY = new Knowledge<>() {
        @Override
        public List<Column> candidates(Position state) {
            return state.moves();
        }

        @Override
        public Optional<ToLongFunction<Position>> key() {
            return Optional.of(state -> Bits.key(state.own, state.taken));
        }
    };

    /**
     * Plays columns counted from 1, as in "4453", or none for "start". Throws IllegalArgumentException unless they lead to
     * a game that is still on.
     */
    public static Position of(String moves) {
        Position position = new Position(0, 0);
        for (int i = 0; i < moves.length() && !moves.equals("start"); i++) {
            int index = moves.charAt(i) - '1';
            if (index < 0 || index >= Bits.WIDTH || !position.moves().contains(Bits.column(index))) {
                throw new IllegalArgumentException("move " + (i + 1) + " is not a column from 1 to 7 with room in it");
            }
            position = position.play(Bits.column(index));
            if (position.outcome().isOver()) {
                throw new IllegalArgumentException("the game ended at move " + (i + 1));
            }
        }
        return position;
    }

    @Override
    public Side turn() {
        return stones() % 2 == 0 ? Side.FIRST : Side.SECOND;
    }

    @Override
    public List<Column> moves() {
        return Bits.moves(taken);
    }

    @Override
    public Position play(Column column) {
        return new Position(own ^ taken, Bits.drop(taken, column));
    }

    @Override
    public Outcome outcome() {
        if (isLost()) {
            return Outcome.win(turn().other());
        }
        return stones() == Bits.CELLS ? Outcome.DRAW : Outcome.ONGOING;
    }

    int stones() {
        return Long.bitCount(taken);
    }

    boolean isLost() {
        return Bits.hasFour(own ^ taken);
    }
}
