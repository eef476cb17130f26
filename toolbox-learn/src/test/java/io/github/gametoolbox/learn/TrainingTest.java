package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingTest {
    private static final Dash START = Dash.of(2, 1);
    private static final Learner<Dash> LEARNER = Learner.tabletop(START, Dash.FEATURES);

    private record Watched(Dash game, Runnable onPlay) implements TabletopState<Watched, String> {
        @Override
        public int seats() {
            return game.seats();
        }

        @Override
        public Turn<String> turn() {
            return game.turn();
        }

        @Override
        public Watched play(String move) {
            onPlay.run();
            return new Watched(game.play(move), onPlay);
        }
    }

    private static Learner<Watched> watching(Runnable onPlay) {
        return Learner.tabletop(new Watched(START, onPlay), (watched, seat) -> Dash.FEATURES.of(watched.game, seat));
    }

    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 63, 1_000, 8_000, 20_000, 50_001})
    void aLimitOfNodesCountsEveryCallOfPlay(int nodes) {
        AtomicLong plays = new AtomicLong();
        List<Progress<Watched>> reports = new ArrayList<>();
        watching(plays::incrementAndGet).withProgress(reports::add).train(Limits.nodes(nodes));
        assertThat(plays).hasValue(nodes);
        assertThat(reports.get(reports.size() - 1).nodes()).isEqualTo(nodes);
    }

    /** The steps are so small that some land in the survey, some in self-play and some in an exam. */
    @Test
    void anInterruptEndsItAtOnceAndStaysSet() {
        for (int at = 1; at < 40_000; at += 1_999) {
            AtomicLong left = new AtomicLong(at);
            Model<Watched> model = watching(() -> {
                        if (left.decrementAndGet() == 0) {
                            Thread.currentThread().interrupt();
                        }
                    })
                    .train(Limits.time(Duration.ofDays(1)));
            assertThat(Thread.interrupted()).isTrue();
            assertThat(left).hasValue(0);
            assertThat(model.payoff(new Watched(START, () -> {}), 0)).isFinite();
        }
    }

    @Test
    void aStopAndATimeEndItToo() {
        AtomicLong plays = new AtomicLong();
        watching(plays::incrementAndGet).train(Limits.until(() -> plays.get() == 12_345));
        watching(plays::incrementAndGet).train(Limits.time(Duration.ZERO));
        assertThat(plays).hasValue(12_345);
    }

    @Test
    void withoutALimitItEndsOnceNothingIsGained() {
        List<Progress<Dash>> reports = new ArrayList<>();
        LEARNER.withProgress(reports::add).train(Limits.depth(3));
        Progress<Dash> last = reports.get(reports.size() - 1);
        assertThat(last.againstEarlier().orElseThrow().leadAtLeast()).isNotPositive();
        assertThat(last.againstRandom().orElseThrow().winRate()).isGreaterThan(0.65);
        assertThat(last.toString())
                .matches("\\d+ s, [\\d,]+ games: wins \\d+% \\(\\d+ to \\d+\\) against random moves,"
                        + " \\d+% \\(\\d+ to \\d+\\) against an earlier self; par is 50%\nLevelled off: .*");
        assertThat(last.verdict()).contains(Progress.Verdict.LEVELLED_OFF);
        assertThat(reports.subList(0, reports.size() - 1))
                .allMatch(report -> report.verdict().isEmpty());
    }

    /** CI runs this on several JDKs. A change to the learning changes the numbers, and a refactoring must not. */
    @Test
    void aSeedAndALimitOfNodesGiveTheSameModelEverywhere() {
        Limits limits = Limits.nodes(50_000);
        byte[] network = LEARNER.withSeed(7).train(limits).save();
        byte[] tables = Noughts.LEARNER.withSeed(7).train(limits).save();
        assertThat(List.of(Arrays.hashCode(network), Arrays.hashCode(tables))).containsExactly(-592931730, -1202766930);
        assertThat(LEARNER.withSeed(7)
                        .withProgress(progress -> {})
                        .train(limits)
                        .save())
                .isEqualTo(network);
        assertThat(LEARNER.withSeed(8).train(limits).save()).isNotEqualTo(network);
    }

    @Test
    void itGoesOnFromASavedModel() {
        Model<Dash> first = LEARNER.train(Limits.nodes(200_000));
        Learner<Dash> further = LEARNER.withSeed(1).withModel(Model.load(first.save(), Dash.FEATURES, START));
        assertThat(further.train(Limits.nodes(0)).payoff(START, 0)).isCloseTo(first.payoff(START, 0), within(1e-4));
        byte[] second = further.train(Limits.nodes(20_000)).save();
        assertThat(ModelFormat.read(second).lessons())
                .isGreaterThan(ModelFormat.read(first.save()).lessons());
        assertThat(Model.load(second, Dash.FEATURES, START).payoff(START, 0))
                .isCloseTo(first.payoff(START, 0), within(0.05));
    }

    @Test
    void goingOnFromAModelThatLearntNothingStartsAnew() {
        Limits limits = Limits.nodes(20_000);
        assertThat(LEARNER.withModel(LEARNER.train(Limits.nodes(3)))
                        .train(limits)
                        .save())
                .isEqualTo(LEARNER.train(limits).save());
    }

    @Test
    void allThreadsPlayAndHaveEndedAfterwards() {
        Set<Thread> players = ConcurrentHashMap.newKeySet();
        Set<Thread> listeners = ConcurrentHashMap.newKeySet();
        AtomicLong plays = new AtomicLong();
        Model<Watched> model = watching(() -> {
                    players.add(Thread.currentThread());
                    plays.incrementAndGet();
                })
                .withThreads(3)
                .withProgress(progress -> listeners.add(Thread.currentThread()))
                .train(Limits.until(() -> players.size() == 3 && plays.get() > 300_000));
        assertThat(listeners).containsExactly(Thread.currentThread());
        assertThat(players).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
        Dash ahead = new Dash(List.of(5, 0), 0, false, 0, 1);
        assertThat(model.payoff(new Watched(ahead, () -> {}), 0)).isGreaterThan(0.8);
    }

    @Test
    void whatAHelperThrowsReachesTheCaller() {
        Thread caller = Thread.currentThread();
        RuntimeException fault = new ArithmeticException();
        Learner<Watched> learner = watching(() -> {
            if (!Thread.currentThread().equals(caller)) {
                throw fault;
            }
        });
        assertThatThrownBy(() -> learner.withThreads(2).train(Limits.time(Duration.ofDays(1))))
                .isSameAs(fault);
    }
}
