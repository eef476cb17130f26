package io.github.gametoolbox.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MoveNumbersTest {
    /** Its hash code may be as poor as the test likes. */
    private record Move(int name, int hashes) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Move that && name == that.name;
        }

        @Override
        public int hashCode() {
            return name % hashes;
        }
    }

    @Property(seed = "1", tries = 100)
    void movesAreNumberedAsTheyComeUpWhateverTheirHashCodes(
            @ForAll long seed,
            @ForAll @IntRange(max = 300) int capacity,
            @ForAll @IntRange(min = 1, max = 400) int hashes) {
        MoveNumbers<Move> numbers = new MoveNumbers<>(capacity);
        Map<Integer, Integer> plain = new HashMap<>();
        SplitMix random = new SplitMix(seed);
        for (int i = 0; i < 600; i++) {
            int name = random.nextInt(250);
            if (plain.size() < capacity) {
                plain.putIfAbsent(name, plain.size() + 1);
            }
            assertThat(numbers.of(new Move(name, hashes))).isEqualTo(plain.getOrDefault(name, MoveNumbers.NONE));
        }
    }
}
