package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses the moves to try where there are too many to try them all. It prefers those that it has chosen least often, so
 * a rare move, such as castling or a promotion, is tried nearly whenever it is legal.
 */
final class MoveSampler<M> {
    private static final int MOVES_PER_POSITION = 32;

    /** Bounds the memory when moves are countless. */
    private static final int COUNTED_MOVES = 8_192;

    private record Counted<M>(M move, int times) {}

    private final Dice dice;
    private final Map<M, Integer> timesChosen = new HashMap<>();

    /** The fraction of a move that rounding has left over, for the next position. */
    private double owed;

    MoveSampler(Dice dice) {
        this.dice = dice;
    }

    /** A share of the moves, from 0 to 1, but never more than 32 of them. */
    List<M> choose(List<M> moves, double share) {
        owed += share * moves.size();
        int count = Math.min((int) owed, MOVES_PER_POSITION);
        owed %= 1;
        if (count >= moves.size()) {
            return moves;
        }
        if (count == 0) {
            return List.of();
        }
        if (timesChosen.size() >= COUNTED_MOVES) {
            timesChosen.clear();
        }
        List<Counted<M>> counted = new ArrayList<>();
        for (M move : dice.shuffled(moves)) {
            counted.add(new Counted<>(move, timesChosen.getOrDefault(move, 0)));
        }
        counted.sort(Comparator.comparingInt(Counted::times));
        List<M> chosen = new ArrayList<>();
        for (Counted<M> entry : counted.subList(0, count)) {
            chosen.add(entry.move);
            timesChosen.put(entry.move, entry.times + 1);
        }
        return chosen;
    }
}
