package app;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** A game with a move for each of the two ways to keep a record's text. */
@NullMarked
record Nim(int sticks, Side turn) implements GameState<Nim, Nim.Move> {
    static final Nim START = new Nim(21, Side.FIRST);

    interface Move {}

    /** It needs no keep rule. */
    record Take(int count) implements Move {
        @Override
        public String toString() {
            return "take " + count;
        }
    }

    @Override
    public List<Move> moves() {
        return sticks < 2 ? List.of(new Take(1)) : List.of(new Take(1), new Take(2), new Split(sticks / 2));
    }

    @Override
    public Nim play(Move move) {
        return new Nim(move instanceof Take take ? sticks - take.count() : ((Split) move).left(), turn.other());
    }

    @Override
    public Outcome outcome() {
        return sticks == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
    }
}
