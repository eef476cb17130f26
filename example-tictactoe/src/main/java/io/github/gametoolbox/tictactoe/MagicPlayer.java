package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.play.Player;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Plays Fifteen by arithmetic, with no search, and never loses. On the magic square the centre is 5, the corners are
 * the even numbers, and the cell opposite n is 10 - n.
 */
final class MagicPlayer implements Player<Fifteen, Integer> {

    @Override
    public Integer choose(Fifteen state) {
        Set<Integer> mine = state.held(state.turn());
        Set<Integer> theirs = state.held(state.turn().other());
        List<Integer> free = state.moves();
        List<Integer> theirForks = forks(theirs, free);
        List<Integer> byPlace =
                free.stream().sorted(Comparator.comparing(n -> rank(n, theirs))).toList();
        return Stream.of(
                        completing(mine, free), // Win.
                        completing(theirs, free), // Block.
                        forks(mine, free), // Fork: make two threats at once.
                        // Take the number that would give them a fork, if that leaves them no other fork.
                        only(
                                theirForks,
                                n -> forks(theirs, only(free, other -> other != n))
                                        .isEmpty()),
                        // Or else make a threat that they must block with a number that gives them no fork.
                        only(byPlace, n -> !theirForks.isEmpty() && !theirForks.containsAll(threats(n, mine, free))),
                        byPlace)
                .flatMap(List::stream)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No number is free in " + state));
    }

    /** Makes a side's first move of a round. The seed decides among the {@link #openings}. */
    static Player<Fifteen, Integer> opening(long seed) {
        Player<Fifteen, Integer> chance = Player.random(seed);
        return state -> Stream.generate(() -> chance.choose(state))
                .filter(openings(state)::contains)
                .findFirst()
                .orElseThrow();
    }

    /** The first moves that do not lose, for a side that holds no number yet. */
    static List<Integer> openings(Fifteen state) {
        if (state.first().isEmpty()) {
            return state.moves();
        }
        int theirs = state.first().iterator().next();
        if (theirs == 5) {
            return only(state.moves(), n -> n % 2 == 0);
        }
        if (theirs % 2 == 0) {
            return List.of(5);
        }
        // After an edge, any number that shares a triple with it will do.
        return only(
                state.moves(), n -> !threats(n, state.first(), state.moves()).isEmpty());
    }

    /** The centre is best, then a corner opposite one of theirs, then any corner, then an edge. */
    private static int rank(int n, Set<Integer> theirs) {
        if (n == 5) {
            return 0;
        }
        if (n % 2 == 0) {
            return theirs.contains(10 - n) ? 1 : 2;
        }
        return 3;
    }

    /** The free numbers that make 15 with two of those held. */
    private static List<Integer> completing(Set<Integer> held, List<Integer> free) {
        return only(free, n -> held.stream().anyMatch(a -> 15 - n - a != a && held.contains(15 - n - a)));
    }

    /** The free numbers that would complete a triple after n is picked. */
    private static List<Integer> threats(int n, Set<Integer> held, List<Integer> free) {
        return only(free, third -> third != n && held.contains(15 - n - third));
    }

    /** The free numbers that make two threats at once. */
    private static List<Integer> forks(Set<Integer> held, List<Integer> free) {
        return only(free, n -> threats(n, held, free).size() > 1);
    }

    private static List<Integer> only(List<Integer> numbers, IntPredicate test) {
        return numbers.stream().filter(test::test).toList();
    }
}
