package io.github.gametoolbox.benchmarks.backgammon;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Backgammon without the cube. A win pays 1, a gammon 2 and a backgammon 3. Seat 0 opens, with any roll. */
record Backgammon(Board board, int seat, @Nullable Roll roll) implements TabletopState<Backgammon, Backgammon.Move> {
    sealed interface Move {}

    record Roll(int high, int low) implements Move {}

    /** All the steps of one roll, by the board that they lead to. */
    record Play(Board after) implements Move {}

    static final Backgammon START = new Backgammon(Board.START, 0, null);

    private static final Turn<Move> DICE = Turn.chance(
            IntStream.rangeClosed(1, 6)
                    .boxed()
                    .<Move>flatMap(high -> IntStream.rangeClosed(1, high).mapToObj(low -> new Roll(high, low)))
                    .toList(),
            move -> move instanceof Roll dice && dice.high != dice.low ? 2 : 1);

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Move> turn() {
        if (board.count(1 - seat, 0) == Board.CHECKERS) {
            int points = board.count(seat, 0) > 0 ? 1 : board.last(seat) >= Board.BAR - Board.HOME ? 3 : 2;
            return seat == 0 ? Turn.over(-points, points) : Turn.over(points, -points);
        }
        Roll dice = roll;
        return dice == null ? DICE : Turn.ongoing(() -> Turn.of(seat, plays(dice)));
    }

    private List<Move> plays(Roll dice) {
        return board.after(seat, dice.high, dice.low).stream()
                .<Move>map(Play::new)
                .toList();
    }

    @Override
    public Backgammon play(Move move) {
        return move instanceof Play play
                ? new Backgammon(play.after, 1 - seat, null)
                : new Backgammon(board, seat, (Roll) move);
    }
}
