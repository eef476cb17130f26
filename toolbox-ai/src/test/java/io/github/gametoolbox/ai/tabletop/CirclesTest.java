package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Where moves can be undone, the Monte Carlo planner still gets to the end. */
class CirclesTest {
    enum Kind {
        PLAIN,
        /** A roll follows every move, and changes nothing. */
        RATTLING,
        /** The prize is a secret. */
        SEALED
    }

    /** A lock opens when all its dials show the last notch. Move d turns dial d up, and -d down, as far as it goes. */
    private record Lock(Kind kind, int last, List<Integer> dials, int prize, boolean rattles)
            implements TabletopState<Lock, Integer> {
        static Lock of(Kind kind, int last, Integer... dials) {
            return new Lock(kind, last, List.of(dials), 1, false);
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            if (dials.stream().allMatch(notch -> notch == last)) {
                return Turn.over(prize);
            }
            List<Integer> turns = IntStream.rangeClosed(-dials.size(), dials.size())
                    .filter(move -> move != 0)
                    .boxed()
                    .toList();
            return rattles ? Turn.chance(List.of(1, 2)) : Turn.of(0, turns);
        }

        @Override
        public Lock play(Integer move) {
            List<Integer> turned = new ArrayList<>(dials);
            if (!rattles) {
                int dial = Math.abs(move) - 1;
                turned.set(dial, Math.max(0, Math.min(last, dials.get(dial) + Integer.signum(move))));
            }
            return new Lock(kind, last, turned, prize, kind == Kind.RATTLING && !rattles);
        }

        @Override
        public Lock guess(int seat, Dice dice) {
            return kind == Kind.SEALED ? new Lock(kind, last, dials, 1 + dice.nextInt(3), rattles) : this;
        }
    }

    /** The planner's moves until the lock opens, or 5,000. */
    private static int movesToOpen(Lock start, long seed, int nodes) {
        Planner<Lock, Integer> planner = Planner.monteCarlo(seed);
        int moves = 0;
        for (Lock lock = start; !lock.turn().isOver() && moves < 5_000; ) {
            moves += lock.rattles ? 0 : 1;
            lock = lock.play(lock.rattles ? 1 : planner.bestMove(lock, Limits.nodes(nodes)));
        }
        return moves;
    }

    /** The lock has 24,000 moves in all. */
    @Property(tries = 10, seed = "1")
    void anEndInSightIsReachedTheShortestWayThoughTheGameIsTooLargeToSolve(@ForAll long seed) {
        assertThat(movesToOpen(Lock.of(Kind.PLAIN, 15, 12, 12, 13), seed, 6_000))
                .isEqualTo(8);
    }

    @Property(tries = 30, seed = "2")
    void withNoEndInSightItDoesNotGoRoundForEver(@ForAll long seed, @ForAll Kind kind) {
        assertThat(movesToOpen(Lock.of(kind, 6, 0, 0), seed, 60)).isLessThan(5_000);
    }

    @Property(tries = 30, seed = "3")
    void movesThatChangeNothingComeLastAndAskingTwiceChangesNothing(@ForAll long seed) {
        Planner<Lock, Integer> planner = Planner.monteCarlo(seed);
        Lock lock = Lock.of(Kind.PLAIN, 30, 0, 0);
        List<Estimate<Integer>> all = planner.analyze(lock, Limits.nodes(1_000));
        assertThat(all.subList(2, 4)).extracting(Estimate::move).containsExactlyInAnyOrder(-1, -2);
        assertThat(planner.analyze(lock, Limits.nodes(1_000))).isEqualTo(all);
    }

    /** Wait, take 1, or draw lots 12 times for 5. The lots lead to too many states to see the end of. */
    @Test
    void playoutsThatClearlyPromiseMoreOutweighAGainInSight() {
        Scripted fair = Scripted.solo(at -> at == 0
                ? Turn.of(0, List.of(0, -1, 1))
                : at < 0 || at >= 1 << 12 ? Turn.over(at < 0 ? 1 : 5) : Turn.chance(List.of(2 * at, 2 * at + 1)));
        assertThat(Planner.<Scripted, Integer>monteCarlo(1).bestMove(fair, Limits.nodes(1_000)))
                .isEqualTo(1);
    }
}
