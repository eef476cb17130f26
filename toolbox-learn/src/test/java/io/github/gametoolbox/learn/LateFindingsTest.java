package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** What the first random games have shown gives way to what self-play finds. */
class LateFindingsTest {
    private static final int FORKS = 9;
    private static final Limits NODES = Limits.nodes(30_000);
    private static final Features<Trail> FORK = (trail, seat) -> new int[] {trail.fork()};

    /** With 2 levels the early payoffs look like a win and a loss, and with more like points. */
    @Property(tries = 6, seed = "1", shrinking = ShrinkingMode.OFF)
    void aLatePrizeIsLearntAtItsWorth(
            @ForAll @IntRange(min = 2, max = 8) int levels,
            @ForAll @IntRange(min = 50, max = 100_000) int prize,
            @ForAll long seed) {
        Trail start = Trail.of(1, 7, seed, fork -> new double[] {fork == 7 ? prize : Math.min(fork, levels - 1)});
        Model<Trail> model = Learner.tabletop(start, FORK).withSeed(seed).train(Limits.nodes(60_000));
        assertThat(model.payoff(start.at(6), 0)).isCloseTo(prize, within(0.1 * prize));
    }

    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    void seatsThatSeemOpposedMayShareALatePrize(@ForAll @IntRange(min = 2, max = 9) int prize, @ForAll long seed) {
        // Whoever leaves the trail loses, so both stay on it, and at its end both win.
        Trail start = Trail.of(
                2,
                FORKS,
                seed,
                fork -> fork == FORKS ? new double[] {prize, prize} : new double[] {fork % 2, 1 - fork % 2});
        Model<Trail> model = Learner.tabletop(start, FORK).withSeed(seed).train(NODES);
        assertThat(model.payoffs(start.at(FORKS - 1)))
                .containsExactly(new double[] {prize, prize}, within(0.2 * prize));
    }

    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    void seatsAreNotOpposedJustBecauseNobodyHasWonYet(
            @ForAll @IntRange(min = 7, max = 20) int forks, @ForAll long seed) {
        Trail start = Trail.of(2, forks, seed, fork -> fork == forks ? new double[] {1, 1} : new double[2]);
        byte[] saved = Learner.tabletop(start, FORK)
                .withSeed(seed)
                .train(Limits.nodes(2_000))
                .save();
        assertThat(ModelFormat.read(saved).outline().opposed()).isFalse();
    }

    /** The board shows the fork in binary. Its first cell holds a 1, and new kinds at the last forks. */
    @Property(tries = 4, seed = "1", shrinking = ShrinkingMode.OFF)
    void aLateKindIsToldFromTheOthers(@ForAll @IntRange(min = 2, max = 4) int kind, @ForAll long seed) {
        Trail start = Trail.of(1, FORKS, seed, fork -> new double[] {fork});
        Features<Trail> board = (trail, seat) -> {
            int fork = Math.min(trail.fork(), 6);
            return new int[] {trail.fork() < 7 ? 1 : kind + trail.fork() - 7, fork & 1, fork >> 1 & 1, fork >> 2};
        };
        byte[] saved = Learner.tabletop(start, board)
                .withBoard(2, 2)
                .withSeed(seed)
                .train(NODES)
                .save();
        Wiring wiring = ModelFormat.read(saved).weights().wiring();
        assertThat(wiring.windows.radix()).isGreaterThan(kind + 1);
        assertThat(wiring.level(0, kind + 1)).isEqualTo(kind + 1);
        assertThat(Model.load(saved, board, start).payoff(start.at(FORKS - 1), 0))
                .isCloseTo(FORKS, within(0.3));
    }

    @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
    void countsThatGrowToTheLimitStillGiveASmallModel(
            @ForAll @IntRange(min = 40, max = 2_048) int numbers, @ForAll long seed) {
        Trail start = Trail.of(1, FORKS, seed, fork -> new double[] {fork});
        Features<Trail> counts = (trail, seat) -> {
            int[] all = new int[numbers];
            Arrays.fill(all, 255 >> (FORKS - 1 - trail.fork()));
            return all;
        };
        byte[] saved = Learner.tabletop(start, counts)
                .withSeed(seed)
                .train(Limits.nodes(4_000))
                .save();
        assertThat(saved.length).isLessThan(1_000_000);
        assertThat(ModelFormat.read(saved).judge().highest()).containsOnly(255);
    }

    @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
    void aModelIsRefusedForRulesThatDifferOnlyWhereSelfPlayGoes(@ForAll long seed) {
        Trail start = Trail.of(1, 12, seed, fork -> new double[] {fork});
        Trail other = Trail.of(1, 12, seed, fork -> new double[] {fork == 12 ? 0 : fork});
        Model<Trail> model = Learner.tabletop(start, FORK).withSeed(seed).train(NODES);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(model.save(), FORK, other))
                .withMessageContaining("other rules");
    }
}
