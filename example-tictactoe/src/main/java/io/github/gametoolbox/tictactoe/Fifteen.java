package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The rules of Fifteen: take turns to pick a number from 1 to 9, and any three of yours that sum to 15 win. It is
 * Tic-Tac-Toe without a board, as {@link MagicSquare} shows.
 */
public record Fifteen(Set<Integer> first, Set<Integer> second) implements GameState<Fifteen, Integer> {

    public Fifteen {
        first = Set.copyOf(first);
        second = Set.copyOf(second);
    }

    public static Fifteen start() {
        return new Fifteen(Set.of(), Set.of());
    }

    @Override
    public Side turn() {
        return first.size() == second.size() ? Side.FIRST : Side.SECOND;
    }

    @Override
    public List<Integer> moves() {
        return IntStream.rangeClosed(1, 9)
                .filter(number -> !first.contains(number) && !second.contains(number))
                .boxed()
                .toList();
    }

    @Override
    public Fifteen play(Integer number) {
        if (!moves().contains(number)) {
            throw new IllegalArgumentException(number + " is not a free number from 1 to 9");
        }
        Set<Integer> more = new HashSet<>(held(turn()));
        more.add(number);
        return turn() == Side.FIRST ? new Fifteen(more, second) : new Fifteen(first, more);
    }

    @Override
    public Outcome outcome() {
        if (!winningTriples().isEmpty()) {
            return Outcome.win(turn().other());
        }
        return moves().isEmpty() ? Outcome.DRAW : Outcome.ONGOING;
    }

    /** The numbers that a side has picked. */
    Set<Integer> held(Side side) {
        return side == Side.FIRST ? first : second;
    }

    /** The triples that the last move completed. */
    List<List<Integer>> winningTriples() {
        return triples(held(turn().other()));
    }

    /** Only for speed: a set's own hash code is its sum, which many positions share. */
    @Override
    public int hashCode() {
        return first.stream().mapToInt(n -> 1 << n).sum()
                + second.stream().mapToInt(n -> 512 << n).sum();
    }

    /** Every three different numbers among these that sum to 15, in ascending order. */
    static List<List<Integer>> triples(Set<Integer> numbers) {
        List<List<Integer>> triples = new ArrayList<>();
        for (int a = 1; a <= 9; a++) {
            for (int b = a + 1; b < 15 - a - b; b++) {
                if (numbers.contains(a) && numbers.contains(b) && numbers.contains(15 - a - b)) {
                    triples.add(List.of(a, b, 15 - a - b));
                }
            }
        }
        return triples;
    }
}
