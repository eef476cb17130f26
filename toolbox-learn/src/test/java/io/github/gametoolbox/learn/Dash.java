package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A race to 6. A seat walks 1, rests, or leaps, which gains 4 one time in three. Nobody has to finish. The winner gets the prize,
 * and a seat that is alone loses a tenth of it for each turn. Stored samples were trained on it, so it must stay as it is.
 */
record Dash(List<Integer> places, int seat, boolean isLeaping, int turns, double prize)
        implements TabletopState<Dash, String> {
    private static final int GOAL = 6;

    static final Features<Dash> FEATURES = (game, seat) -> IntStream.rangeClosed(0, game.seats())
            .map(i -> i == game.seats() ? game.turns : game.places.get((seat + i) % game.seats()))
            .toArray();

    static Dash of(int seats, double prize) {
        return new Dash(Collections.nCopies(seats, 0), 0, false, 0, prize);
    }

    @Override
    public int seats() {
        return places.size();
    }

    @Override
    public Turn<String> turn() {
        if (turns == 10 || places.stream().anyMatch(place -> place >= GOAL)) {
            return Turn.over(places.stream()
                    .mapToDouble(place -> place >= GOAL ? prize * (1 - turns / 10.0) : 0)
                    .toArray());
        }
        return isLeaping
                ? Turn.chance(List.of("land", "fall"), outcome -> outcome.equals("fall") ? 2 : 1)
                : Turn.of(seat, List.of("rest", "walk", "leap"));
    }

    @Override
    public Dash play(String move) {
        if (move.equals("leap")) {
            return new Dash(places, seat, true, turns, prize);
        }
        List<Integer> next = new ArrayList<>(places);
        next.set(seat, places.get(seat) + (move.equals("land") ? 4 : move.equals("walk") ? 1 : 0));
        return new Dash(List.copyOf(next), (seat + 1) % seats(), false, seats() == 1 ? turns + 1 : 0, prize);
    }
}
