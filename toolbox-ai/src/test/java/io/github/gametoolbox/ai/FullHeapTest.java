package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.io.File;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No search fills the heap. It takes a Java of its own to show, which ends at the first OutOfMemoryError, caught or not. */
class FullHeapTest {
    private static final List<Integer> TURNS = List.of(0, 1, 2);

    /** A lock with three turns at each step, and one code of the given length. Every state carries a load. */
    private record Safe(long code, int left, String load) implements TabletopState<Safe, Integer> {
        static Safe of(int length, int bytes) {
            return new Safe(0, length, "x".repeat(bytes));
        }

        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return left > 0 ? Turn.of(0, TURNS) : Turn.over(code == 5 ? 1 : 0);
        }

        @Override
        public Safe play(Integer turn) {
            return new Safe(3 * code + turn, left - 1, "x".repeat(load.length()));
        }

        @Override
        public int hashCode() {
            return (int) SplitMix.mix(64 * code + left);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Safe that && code == that.code && left == that.left;
        }
    }

    /** Two sides take turns at a safe. */
    private record Duel(Safe safe) implements GameState<Duel, Integer> {
        @Override
        public Side turn() {
            return safe.left % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return TURNS;
        }

        @Override
        public Duel play(Integer turn) {
            return new Duel(safe.play(turn));
        }

        @Override
        public Outcome outcome() {
            return safe.left > 0 ? Outcome.ONGOING : Outcome.points(safe.hashCode() & 63, 32);
        }
    }

    private static final Knowledge<Duel, Integer> KEYED = new Knowledge<>() {
        @Override
        public Optional<ToLongFunction<Duel>> key() {
            return Optional.of(duel -> 64 * duel.safe.code + duel.safe.left);
        }
    };

    static final class Program {
        public static void main(String[] args) {
            Safe heavy = Safe.of(30, 4_000);
            Duel light = new Duel(Safe.of(30, 0));
            Limits nodes = Limits.nodes(40_000);
            report(() ->
                    Puzzles.shortest(Safe.of(9, 4_000), Limits.none()).moves().size());
            report(() -> Puzzles.count(Safe.of(9, 4_000), 2, Limits.none()).orElseThrow());
            report(() ->
                    Planner.<Safe, Integer>expectimax().analyze(heavy, nodes).size());
            report(() -> Planner.<Safe, Integer>expectimax().analyze(heavy, Limits.none()));
            report(() -> Planner.<Safe, Integer>expectimax().analyze(light.safe, Limits.none()));
            report(() -> Equilibrium.of(heavy, Limits.none(), 1));
            report(() -> Perft.positions(Rules.tabletop(heavy), 20));
            report(() ->
                    new Minimax<Duel, Integer>().search(new Duel(heavy), nodes).nodes());
            report(() -> Minimax.builder(KEYED)
                            .threads(2)
                            .build()
                            .search(light, nodes)
                            .nodes()
                    > 0);
            report(() -> Planner.<Safe, Integer>monteCarlo(1, (safe, seat) -> safe.hashCode() % 9)
                    .analyze(light.safe, Limits.nodes(2_000_000))
                    .size());

            // A search of its own size is not refused because the application has taken most of the heap.
            List<byte[]> application = new ArrayList<>();
            while (application.size() < 2_400) {
                application.add(new byte[10_000]);
            }
            report(() -> Perft.positions(Rules.tabletop(light.safe), 7) + " beside " + application.size());
        }

        /** Java drops what is held softly only when the heap is full. */
        private static void report(Supplier<Object> search) {
            SoftReference<Object> witness = new SoftReference<>(new Object());
            Object answer;
            try {
                answer = search.get();
            } catch (IllegalStateException refused) {
                answer = String.valueOf(refused.getMessage()).contains("in the heap") ? "refused" : refused;
            }
            System.out.print(answer + (witness.get() == null ? " with a full heap, " : ", "));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC"})
    void everySearchAnswersOrRefusesWhileThereIsStillRoom(String collector) throws IOException, InterruptedException {
        String path = String.join(
                File.pathSeparator,
                System.getProperty("jdk.module.path", ""),
                System.getProperty("java.class.path"),
                Path.of("target", "test-classes").toString());
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        collector,
                        "-Xmx32m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:SoftRefLRUPolicyMSPerMB=1000000000",
                        "-cp",
                        path,
                        Program.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(java.getInputStream())
                .asString(StandardCharsets.UTF_8)
                .endsWith("9, 1, 3, refused, refused, refused, refused, 40000, true, 3, 2187 beside 2400, ");
        assertThat(java.waitFor()).isZero();
    }
}
