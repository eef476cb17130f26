package io.github.gametoolbox.gallery.backgammon;

import static io.github.gametoolbox.gallery.backgammon.Board.BAR;
import static io.github.gametoolbox.gallery.backgammon.Board.HOME;
import static io.github.gametoolbox.gallery.backgammon.Board.OFF;

import io.github.gametoolbox.gallery.backgammon.Move.Play;
import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import io.github.gametoolbox.gallery.backgammon.Move.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists one play for each board that a roll can lead to. A seat must use as many dice as it can, and of only one the higher. */
final class LegalPlays {
    private final int seat;
    private final List<Step> steps = new ArrayList<>();
    private final List<Move> plays = new ArrayList<>();
    private final Set<Board> reached = new HashSet<>();

    /** The pips of the dice that the plays so far use. No legal play uses fewer than another. */
    private int mostUsed;

    private LegalPlays(int seat) {
        this.seat = seat;
    }

    static List<Move> of(Board board, int seat, Roll roll) {
        LegalPlays legal = new LegalPlays(seat);
        int one = roll.first();
        int other = roll.second();
        if (roll.isDouble()) {
            legal.extend(board, new int[] {one, one, one, one}, BAR, 0);
        } else {
            legal.extend(board, new int[] {Math.max(one, other), Math.min(one, other)}, BAR, 0);
            legal.extend(board, new int[] {Math.min(one, other), Math.max(one, other)}, BAR, 0);
        }
        return legal.plays;
    }

    /** Any steps can be made from the back to the front. So no step starts behind the one before, which began at {@code limit}. */
    private void extend(Board board, int[] dice, int limit, int used) {
        int last = board.last(seat);
        for (int from = Math.min(last, limit); steps.size() < dice.length && from > OFF; from--) {
            int die = dice[steps.size()];
            if (canMove(board, seat, from, die, last)) {
                int to = Math.max(OFF, from - die);
                steps.add(new Step(from, to, to != OFF && board.enemies(seat, to) == 1));
                extend(board.step(seat, from, to), dice, from, used + die);
                steps.remove(steps.size() - 1);
            }
        }
        if (used > mostUsed) {
            mostUsed = used;
            plays.clear();
            reached.clear();
        }
        if (used == mostUsed && reached.add(board)) {
            plays.add(new Play(List.copyOf(steps)));
        }
    }

    /** Takes the point of the seat's last checker, too. */
    static boolean canMove(Board board, int seat, int from, int die, int last) {
        if (board.count(seat, from) == 0 || (last == BAR && from != BAR)) {
            return false;
        }
        return from > die ? board.enemies(seat, from - die) < 2 : last <= HOME && (from == die || from == last);
    }
}
