package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ColumnsTest {

    @Property(seed = "1", tries = 200)
    void theLeadersComeFirstAndTheOthersFromLeftToRight(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 32) int size) {
        List<Integer> shuffled = new ArrayList<>(IntStream.range(0, 32).boxed().toList());
        Collections.shuffle(shuffled, new Random(seed));
        List<Integer> expected = new ArrayList<>(shuffled.subList(0, size));
        expected.subList(Math.min(4, size), size).sort(null);
        int all = expected.stream().mapToInt(column -> 1 << column).sum();

        Columns columns = Columns.ledBy(all, shuffled.get(0), shuffled.get(1), shuffled.get(2), shuffled.get(3));

        assertThat(columns).isEqualTo(expected);
        assertThat(Columns.of(all)).isEqualTo(expected.stream().sorted().toList());
        assertThat(Columns.only(shuffled.get(0))).containsExactly(shuffled.get(0));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> columns.get(size));
    }
}
