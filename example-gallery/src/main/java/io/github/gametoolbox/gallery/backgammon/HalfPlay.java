package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.gallery.backgammon.Move.Play;
import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import io.github.gametoolbox.gallery.backgammon.Move.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * A play that a person makes one checker at a time, in any order.
 *
 * @param dice those that are not used yet
 * @param stepsLeft how many of them must still be used
 * @param plays each legal play, by the board that it leads to
 */
record HalfPlay(Board board, int seat, List<Integer> dice, int stepsLeft, Map<Board, Move> plays) {

    static HalfPlay of(Backgammon game) {
        Roll roll = game.roll();
        Map<Board, Move> plays = new HashMap<>();
        if (roll == null) {
            return new HalfPlay(game.board(), game.seat(), List.of(), 0, plays);
        }
        List<Move> legal = game.turn().moves();
        legal.forEach(play -> plays.put(game.play(play).board(), play));
        List<Integer> dice = roll.isDouble()
                ? Collections.nCopies(4, roll.first())
                : List.of(Math.min(roll.first(), roll.second()), Math.max(roll.first(), roll.second()));
        return new HalfPlay(
                game.board(), game.seat(), dice, ((Play) legal.get(0)).steps().size(), plays);
    }

    /** The steps from which a legal play can be finished. Where either die bears a checker off, the lower is used. */
    Map<Step, HalfPlay> steps() {
        Map<Step, HalfPlay> steps = new LinkedHashMap<>();
        anyStep((step, next) -> {
            if (next.canBeFinished()) {
                steps.putIfAbsent(step, next);
            }
            return false;
        });
        return steps;
    }

    private boolean canBeFinished() {
        return stepsLeft == 0 ? plays.containsKey(board) : anyStep((step, next) -> next.canBeFinished());
    }

    private boolean anyStep(BiPredicate<Step, HalfPlay> isWanted) {
        for (int die :
                stepsLeft == 0 ? List.<Integer>of() : dice.stream().distinct().toList()) {
            List<Integer> others = new ArrayList<>(dice);
            others.remove(Integer.valueOf(die));
            for (int from = Board.BAR; from > Board.OFF; from--) {
                int to = Math.max(Board.OFF, from - die);
                if (LegalPlays.canMove(board, seat, from, die, board.last(seat))
                        && isWanted.test(
                                new Step(from, to, false),
                                new HalfPlay(board.step(seat, from, to), seat, others, stepsLeft - 1, plays))) {
                    return true;
                }
            }
        }
        return false;
    }
}
