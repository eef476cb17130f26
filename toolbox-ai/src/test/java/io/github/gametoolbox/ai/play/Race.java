package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Each turn, step 1 or roll a die. The first to reach the goal gets 1. */
record Race(int goal, List<Integer> places, int seat, boolean rolling) implements TabletopState<Race, String> {
    static Race of(int seats, int goal) {
        return new Race(goal, Collections.nCopies(seats, 0), 0, false);
    }

    @Override
    public int seats() {
        return places.size();
    }

    @Override
    public Turn<String> turn() {
        if (Collections.max(places) >= goal) {
            return Turn.over(IntStream.range(0, seats())
                    .mapToDouble(each -> places.get(each) >= goal ? 1 : 0)
                    .toArray());
        }
        return rolling ? Turn.chance(List.of("1", "2", "3", "4", "5", "6")) : Turn.of(seat, List.of("step", "roll"));
    }

    @Override
    public Race play(String move) {
        if (move.equals("roll")) {
            return new Race(goal, places, seat, true);
        }
        List<Integer> next = new ArrayList<>(places);
        next.set(seat, next.get(seat) + (rolling ? Integer.parseInt(move) : 1));
        return new Race(goal, next, (seat + 1) % seats(), false);
    }

    @Override
    public String toString() {
        return places.toString();
    }
}
