package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.backgammon.Move.Play;
import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import io.github.gametoolbox.gallery.backgammon.Move.Step;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rules of Backgammon, without the cube. A win pays 1, a gammon 2 and a backgammon 3.
 *
 * @param seat who is to roll or to play; {@link #NOBODY} before the opening roll
 * @param roll the dice to play, or null if they are still to be rolled
 */
record Backgammon(Board board, int seat, @Nullable Roll roll) implements TabletopState<Backgammon, Move> {
    static final int NOBODY = -1;
    static final Backgammon START = new Backgammon(Board.START, NOBODY, null);

    /** Each seat rolls one die until they differ. The higher one opens, and plays both. */
    private static final Turn<Move> OPENING_ROLL = Turn.chance(rolls(roll -> !roll.isDouble()));

    private static final Turn<Move> ROLL = Turn.chance(
            rolls(roll -> roll.first() >= roll.second()), move -> move instanceof Roll roll && roll.isDouble() ? 1 : 2);

    private static List<Move> rolls(Predicate<Roll> wanted) {
        return IntStream.range(0, 36)
                .mapToObj(both -> new Roll(1 + both / 6, 1 + both % 6))
                .filter(wanted)
                .map(Move.class::cast)
                .toList();
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Move> turn() {
        if (seat == NOBODY) {
            return OPENING_ROLL;
        }
        if (board.count(1 - seat, Board.OFF) == Board.CHECKERS) {
            int points = board.count(seat, Board.OFF) > 0 ? 1 : board.last(seat) < Board.BAR - Board.HOME ? 2 : 3;
            return seat == 0 ? Turn.over(-points, points) : Turn.over(points, -points);
        }
        Roll dice = roll;
        return dice == null ? ROLL : Turn.ongoing(seat, () -> LegalPlays.of(board, seat, dice));
    }

    @Override
    public Backgammon play(Move move) {
        if (move instanceof Roll dice) {
            return new Backgammon(board, seat != NOBODY ? seat : dice.first() > dice.second() ? 0 : 1, dice);
        }
        Board after = board;
        for (Step step : ((Play) move).steps()) {
            after = after.step(seat, step.from(), step.to());
        }
        return new Backgammon(after, 1 - seat, null);
    }
}
