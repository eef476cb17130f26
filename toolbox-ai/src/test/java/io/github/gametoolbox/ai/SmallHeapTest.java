package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** With default settings an engine goes on in a heap that its table would fill. It takes a Java of its own to show. */
class SmallHeapTest {
    /** No two lines meet, so every node is a new state. */
    private record Bulky(long id, int ply, List<byte[]> load) implements GameState<Bulky, Integer> {
        @Override
        public Side turn() {
            return ply % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return List.of(0, 1, 2);
        }

        @Override
        public Bulky play(Integer move) {
            return new Bulky(
                    SplitMix.mix(3 * id + move + 1),
                    ply + 1,
                    List.of(load.get(0).clone()));
        }

        @Override
        public Outcome outcome() {
            return ply < 60 ? Outcome.ONGOING : Outcome.points((int) (id & 63), 32);
        }
    }

    private static final Knowledge<Bulky, Integer> KEYED = new Knowledge<>() {
        @Override
        public Optional<ToLongFunction<Bulky>> key() {
            return Optional.of(Bulky::id);
        }
    };

    static final class Program {
        public static void main(String[] args) {
            Bulky small = new Bulky(1, 0, List.of(new byte[0]));
            Bulky large = new Bulky(1, 0, List.of(new byte[10_000]));
            searchThrice(Minimax.builder(KEYED).build(), small, 1_000_000);
            searchThrice(Minimax.builder(KEYED).threads(2).build(), small, 10_000);
            searchThrice(new Minimax<>(), large, 20_000);
            searchThrice(Minimax.<Bulky, Integer>builder().threads(2).build(), large, 20_000);
        }

        private static void searchThrice(Minimax<Bulky, Integer> engine, Bulky start, long nodes) {
            for (int move : start.moves()) {
                System.out.print(
                        engine.search(start.play(move), Limits.nodes(nodes)).nodes() >= nodes ? "+" : "-");
            }
        }
    }

    @Tag("slow")
    @Test
    void theTableStopsGrowingAndTheSearchGoesOn() throws IOException, InterruptedException {
        String path = System.getProperty("jdk.module.path", "")
                + File.pathSeparator
                + System.getProperty("java.class.path")
                + File.pathSeparator
                + Path.of("target", "test-classes");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx20m",
                        "-cp",
                        path,
                        Program.class.getName())
                .redirectErrorStream(true)
                .start();
        assertThat(java.getInputStream()).asString(StandardCharsets.UTF_8).endsWith("+".repeat(12));
        assertThat(java.waitFor()).isZero();
    }
}
