package io.github.gametoolbox.ai.internal.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TablesTest {

    private static long entry(int score, long nodes) {
        return Entry.of(score, Proof.EXACT, Proof.LOWER, 3, Entry.NO_HINT, nodes);
    }

    private static <S> long get(Table<S> table, S state) {
        return table.get(state, table.keyOf(state));
    }

    private static <S> void put(Table<S> table, S state, long entry) {
        table.put(state, table.keyOf(state), entry);
    }

    private static List<Table<Long>> tablesOf(int entries) {
        return List.of(
                new KeyTable<>(key -> key, 1, entries / 4), new StateTable<>(entries), new SharedStateTable<>(entries));
    }

    @Property(seed = "1")
    void anEntryKeepsItsFields(
            @ForAll @IntRange(min = -Scores.WIN, max = Scores.WIN) int score,
            @ForAll @IntRange(max = 3) int proof,
            @ForAll @IntRange(min = 1, max = 3) int bounds,
            @ForAll @IntRange(min = -31, max = Score.MAX_PLIES) int depth,
            @ForAll @IntRange(min = -1, max = 1100) int hint,
            @ForAll @IntRange(max = 62) int doublings) {
        long entry = Entry.withAge(Entry.of(score, proof, bounds, depth, hint, 1L << doublings), doublings);
        assertThat(List.of(
                        Entry.score(entry),
                        Entry.proof(entry),
                        Entry.bounds(entry),
                        Entry.depth(entry),
                        Entry.hint(entry),
                        Entry.work(entry),
                        Entry.age(entry)))
                .containsExactly(
                        score, proof, bounds, depth, hint < 1023 ? hint : Entry.NO_HINT, doublings + 1, doublings);
    }

    @Test
    void twoHalvesOfAProofMakeAnExactScoreOnlyIfTheyAgree() {
        long lower = Entry.of(5, Proof.LOWER, Proof.LOWER, 9, 2, 1000);
        long merged = Entry.merge(lower, Entry.of(5, Proof.UPPER, Proof.UPPER, 9, Entry.NO_HINT, 1));
        assertThat(merged).isEqualTo(Entry.of(5, Proof.EXACT, Proof.UPPER, 9, 2, 1000));
        assertThat(Entry.merge(lower, Entry.of(6, Proof.UPPER, Proof.UPPER, 8, 1, 5000)))
                .isEqualTo(Entry.of(6, Proof.UPPER, Proof.UPPER, 8, 1, 5000));
    }

    @Test
    void aTableIsBoundedAndNeverGivesAnotherStatesEntry() {
        for (Table<Long> table : tablesOf(256)) {
            for (int i = 0; i < 20_000; i++) {
                put(table, Long.reverse(i), entry(i, i % 50));
                assertThat(get(table, Long.reverse(i))).isEqualTo(entry(i, i % 50));
            }
            List<Integer> kept = IntStream.range(0, 20_000)
                    .filter(i -> get(table, Long.reverse(i)) != Entry.NONE)
                    .boxed()
                    .toList();
            assertThat(kept).hasSize(256).allMatch(i -> get(table, Long.reverse(i)) == entry(i, i % 50));
        }
    }

    @Test
    void aCostlyEntryOutlastsCheapOnesAndGrowth() {
        for (Table<Long> table : tablesOf(1024)) {
            put(table, -1L, entry(7, 1L << 40));
            for (long i = 0; i < 5_000; i++) {
                put(table, i, entry(0, 1));
            }
            assertThat(Entry.score(get(table, -1L))).isEqualTo(7);
        }
    }

    @Test
    void aTableWhoseStatesJavaDroppedGoesOnWithHalfAsMany() {
        StateTable<Long> table = new StateTable<>(4_096);
        LongStream.range(0, 1_000).forEach(state -> put(table, state, entry(1, 1)));
        table.dropStates();
        assertThat(get(table, 5L)).isEqualTo(Entry.NONE);
        LongStream.range(0, 9_000).forEach(state -> put(table, state, entry(2, 1)));
        assertThat(LongStream.range(0, 9_000).map(state -> get(table, state)).filter(found -> found != Entry.NONE))
                .hasSize(500)
                .containsOnly(entry(2, 1));
    }

    @Test
    void theEntriesOfOldSearchesGiveWay() {
        Table<Long> table = new KeyTable<>(key -> key, 1, 1);
        Stream.of(1L, 2L, 3L, 4L).forEach(key -> put(table, key, entry(1, 1 << 9)));
        IntStream.range(0, 3).forEach(search -> table.nextSearch());
        Stream.of(5L, 6L, 7L, 8L).forEach(key -> put(table, key, entry(2, 1)));
        assertThat(Stream.of(5L, 6L, 7L, 8L).map(key -> Entry.score(get(table, key))))
                .containsOnly(2);
    }

    @Test
    void threadsThatFightOverOneBucketNeverReadATornEntry() {
        Table<Long> table = new KeyTable<>(key -> key, 1, 1);
        AtomicLong hits = new AtomicLong();
        AtomicLong torn = new AtomicLong();
        List<Thread> threads = IntStream.range(0, 4)
                .mapToObj(seed -> new Thread(() -> {
                    Dice random = new Dice(seed);
                    for (int i = 0; i < 500_000; i++) {
                        long key = random.nextInt(12);
                        long found = get(table, key);
                        if (found != Entry.NONE) {
                            (Entry.score(found) == key ? hits : torn).incrementAndGet();
                        }
                        put(table, key, entry((int) key, random.nextInt(9)));
                    }
                }))
                .toList();
        threads.forEach(Thread::start);
        threads.forEach(thread -> assertThatNoException().isThrownBy(thread::join));
        assertThat(hits).hasPositiveValue();
        assertThat(torn).hasValue(0);
    }

    @Test
    void pliesWithLittleBelowThemGoToTheScratchTable() {
        Table<Long> large = new KeyTable<>(key -> key, 1 << 18, 1 << 18);
        TablesByPly<Long> tiers = TablesByPly.alone(large);
        for (int ply = 0; ply < 16; ply++) {
            for (int node = 0; node < 1 << ply; node++) {
                tiers.count(ply);
            }
        }
        assertThat(tiers.at(15)).isSameAs(large);
        tiers.review(true);
        assertThat(tiers.isWorthLookingAhead(13)).isTrue();
        assertThat(tiers.isWorthLookingAhead(14)).isFalse();
        assertThat(tiers.at(10)).isSameAs(large);
        assertThat(tiers.at(11)).isNotSameAs(large).isSameAs(large.scratch(0)).isNotSameAs(large.scratch(1));
        tiers.useLargeOnly();
        assertThat(tiers.at(15)).isSameAs(large);
        assertThat(tiers.isWorthLookingAhead(15)).isTrue();
    }

    @Test
    void theScratchTableKeepsTheNewestEntryAndNeverGivesAnotherStates() {
        Table<Long> scratch = new KeyTable<Long>(key -> key, 1 << 18, 1 << 18).scratch(0);
        assertThat(get(scratch, 0L)).isEqualTo(Entry.NONE);
        for (int i = 0; i < 500_000; i++) {
            put(scratch, (long) i, entry(i, 1));
        }
        assertThat(get(scratch, 499_999L)).isEqualTo(entry(499_999, 1));
        assertThat(IntStream.range(0, 500_000).filter(i -> get(scratch, (long) i) != Entry.NONE))
                .hasSizeBetween(65_000, 65_536)
                .allMatch(i -> get(scratch, (long) i) == entry(i, 1));
    }
}
