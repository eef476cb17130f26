package io.github.gametoolbox.gallery.pig;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;

/**
 * Pig. Roll a die as often as you dare, and hold to bank the pips. A one loses all that is at stake, and ends your turn.
 * The first to reach the goal wins.
 *
 * @param goal the points that win
 * @param seat whose turn it is
 * @param own the points that this seat has banked
 * @param other the points that the other seat has banked
 * @param atStake the pips rolled in this turn
 * @param isRolling whether the die is in the air
 */
public record Pig(int goal, int seat, int own, int other, int atStake, boolean isRolling)
        implements TabletopState<Pig, Pig.Move> {

    /** What a seat may choose, and what the die may show. */
    public enum Move {
        ROLL,
        HOLD,
        ONE,
        TWO,
        THREE,
        FOUR,
        FIVE,
        SIX
    }

    private static final List<Move> DIE = List.of(Move.ONE, Move.TWO, Move.THREE, Move.FOUR, Move.FIVE, Move.SIX);

    public static Pig to(int goal) {
        return new Pig(goal, 0, 0, 0, 0, false);
    }

    static int pips(Move face) {
        return DIE.indexOf(face) + 1;
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Move> turn() {
        if (own + atStake >= goal) {
            return seat == 0 ? Turn.over(1, 0) : Turn.over(0, 1);
        }
        return isRolling ? Turn.chance(DIE) : Turn.of(seat, List.of(Move.ROLL, Move.HOLD));
    }

    @Override
    public Pig play(Move move) {
        return switch (move) {
            case ROLL -> new Pig(goal, seat, own, other, atStake, true);
            case HOLD -> endTurn(own + atStake);
            case ONE -> endTurn(own);
            default -> new Pig(goal, seat, own, other, atStake + pips(move), false);
        };
    }

    private Pig endTurn(int banked) {
        return new Pig(goal, 1 - seat, other, banked, 0, false);
    }
}
