package app;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import org.jspecify.annotations.NullMarked;

/** A game whose moves are plain records, which R8 renames. */
@NullMarked
record Nim(int sticks, Side turn) implements GameState<Nim, Nim.Move> {
    static final Nim START = new Nim(21, Side.FIRST);

    interface Move {}

    record Take(int count) implements Move {}

    record Split(int left) implements Move {}

    record Pass() implements Move {}

    record Restart() implements Move {}

    @Override
    public List<Move> moves() {
        return sticks < 2
                ? List.of(new Take(1))
                : List.of(new Take(1), new Take(2), new Split(sticks / 2), new Pass(), new Restart());
    }

    @Override
    public Nim play(Move move) {
        if (move instanceof Take take) {
            return new Nim(sticks - take.count(), turn.other());
        }
        int left = move instanceof Split split ? split.left() : move instanceof Pass ? sticks : 21;
        return new Nim(left, turn.other());
    }

    @Override
    public Outcome outcome() {
        return sticks == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
    }
}
