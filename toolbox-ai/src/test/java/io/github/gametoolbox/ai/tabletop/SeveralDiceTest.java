package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SeveralDiceTest {
    @Property
    void eachRollWeighsAsManyAsTheWaysItCanFall(
            @ForAll @IntRange(min = 0, max = 5) int count, @ForAll @IntRange(min = 1, max = 6) int sides) {
        Map<List<Integer>, Integer> ways = new HashMap<>();
        for (int way = 0; way < Math.pow(sides, count); way++) {
            List<Integer> faces = new ArrayList<>();
            for (int rest = way; faces.size() < count; rest /= sides) {
                faces.add(1 + rest % sides);
            }
            Collections.sort(faces);
            ways.merge(faces, 1, Integer::sum);
        }
        Turn<List<Integer>> roll = Turn.dice(count, sides, faces -> faces);
        assertThat(roll.moves()).containsExactlyInAnyOrderElementsOf(ways.keySet());
        assertThat(roll.moves()).allMatch(faces -> roll.weight(faces) == ways.get(faces));
        assertThat(ways)
                .allSatisfy((faces, weight) -> assertThat(roll.weight(faces)).isEqualTo(weight));
    }

    @Test
    void rollsThatGiveTheSameMoveAreOneOutcome() {
        Turn<Integer> sum = Turn.dice(2, 6, faces -> faces.get(0) + faces.get(1));
        assertThat(sum.moves()).containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        assertThat(sum.moves().stream().map(sum::weight)).containsExactly(1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1);
    }

    @Test
    void elevenDiceFitAndTwelveAreRefused() {
        assertThat(Turn.dice(11, 6, faces -> "any").weight("any")).isEqualTo(362_797_056);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Turn.dice(12, 6, List::size))
                .withMessageContaining("too many ways");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Turn.dice(2, 0, List::size))
                .withMessageContaining("1 side or more");
    }
}
