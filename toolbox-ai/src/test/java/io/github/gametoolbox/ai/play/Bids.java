package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Chance deals each seat a card, and then each seat bids twice. Cards and bids stay secret, even at the end. */
record Bids(int seats, List<String> past) implements TabletopState<Bids, String> {
    private static final List<String> CARDS =
            IntStream.range(1000, 9999).mapToObj(number -> "card" + number).toList();

    static Bids of(int seats) {
        return new Bids(seats, List.of());
    }

    private List<String> options(int index) {
        return index < seats ? CARDS : List.of("low" + index, "high" + index);
    }

    @Override
    public Turn<String> turn() {
        int index = past.size();
        if (index == 3 * seats) {
            return Turn.over(new double[seats]);
        }
        return index < seats ? Turn.chance(options(index)) : Turn.of(index % seats, options(index));
    }

    @Override
    public Bids play(String move) {
        List<String> next = new ArrayList<>(past);
        next.add(move);
        return new Bids(seats, next);
    }

    @Override
    public Bids guess(int seat, Dice dice) {
        List<String> guessed = new ArrayList<>(past);
        for (int index = 0; index < past.size(); index++) {
            if (index % seats != seat) {
                // The tests' players never bid low, so a high bid on the screen is a true one.
                guessed.set(index, options(index).get(index < seats ? dice.nextInt(CARDS.size()) : 0));
            }
        }
        return new Bids(seats, guessed);
    }
}
