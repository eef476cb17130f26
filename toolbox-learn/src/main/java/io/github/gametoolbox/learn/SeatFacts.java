package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Playout.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds out whether the features tell two seats the same, only in another order or with other numbers. Only then may one seat's
 * value be read off the other's features.
 */
final class SeatFacts {
    private SeatFacts() {}

    static <S> boolean areShared(List<Game<S>> games, Features<S> features) {
        return facts(games, features, 0).equals(facts(games, features, 1));
    }

    /** A number's fact is how it sorts the positions into classes. Its values are renumbered in the order in which they come up. */
    private static <S> Set<Long> facts(List<Game<S>> games, Features<S> features, int seat) {
        List<int[]> views = new ArrayList<>();
        for (Game<S> game : games) {
            for (int ply = 0; ply < game.length(); ply++) {
                views.add(Viewer.numbers(features, game.state(ply), seat, views.isEmpty() ? 0 : views.get(0).length));
            }
        }
        Set<Long> facts = new HashSet<>();
        int[] classes = new int[Outline.HIGHEST_NUMBER + 1];
        for (int place = 0; !views.isEmpty() && place < views.get(0).length; place++) {
            Arrays.fill(classes, 0);
            int count = 0;
            long fact = 0;
            for (int[] numbers : views) {
                int number = numbers[place];
                classes[number] = classes[number] == 0 ? ++count : classes[number];
                fact = Hashes.of(fact, classes[number]);
            }
            facts.add(count > 1 ? fact : 0);
        }
        facts.remove(0L);
        return facts;
    }
}
