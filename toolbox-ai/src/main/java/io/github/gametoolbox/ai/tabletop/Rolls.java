package io.github.gametoolbox.ai.tabletop;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Lists what several dice can show, for {@code Turn.dice}. */
final class Rolls<M> {
    private static final int MOST_ROLLS = 100_000;
    private static final int MOST_DICE = 30;

    private final int count;
    private final int sides;
    private final Function<List<Integer>, ? extends M> outcome;
    private final Map<M, Integer> weights = new LinkedHashMap<>();

    private Rolls(int count, int sides, Function<List<Integer>, ? extends M> outcome) {
        this.count = count;
        this.sides = sides;
        this.outcome = outcome;
    }

    /** Each outcome with its weight, in the order of their first rolls. */
    static <M> Map<M, Integer> of(int count, int sides, Function<List<Integer>, ? extends M> outcome) {
        check(count, sides);
        Rolls<M> rolls = new Rolls<>(count, sides, outcome);
        rolls.add(new ArrayList<>(), 1);
        return rolls.weights;
    }

    private static void check(int count, int sides) {
        if (count < 0 || count > MOST_DICE || sides < 1) {
            throw new IllegalArgumentException("There must be 0 to " + MOST_DICE
                    + " dice, with 1 side or more, but got " + count + " with " + sides);
        }
        double ways = 1;
        double rolls = 1;
        for (int die = 1; die <= count; die++) {
            ways *= sides;
            rolls = rolls * (sides - 1.0 + die) / die;
        }
        if (ways > Integer.MAX_VALUE || rolls > MOST_ROLLS) {
            throw new IllegalArgumentException(count + " dice with " + sides
                    + " sides can fall in too many ways to list. Roll some of them in a turn of their own.");
        }
    }

    /** Adds each roll that begins with these faces, which can come up in so many orders. */
    private void add(List<Integer> faces, long orders) {
        if (faces.size() == count) {
            M move = Objects.requireNonNull(outcome.apply(List.copyOf(faces)), "The outcome of a roll is null");
            weights.merge(move, (int) orders, Integer::sum);
            return;
        }
        for (int face = faces.isEmpty() ? 1 : faces.get(faces.size() - 1); face <= sides; face++) {
            faces.add(face);
            add(faces, orders * faces.size() / (faces.size() - faces.indexOf(face)));
            faces.remove(faces.size() - 1);
        }
    }
}
