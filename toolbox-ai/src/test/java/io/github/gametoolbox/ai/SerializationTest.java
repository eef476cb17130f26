package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Skill;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SerializationTest {
    private static final Score LOSS_IN_AT_MOST_8 = Bounds.lossInAtMost(8);

    private static final List<Object> SAMPLES = List.of(
            Outcome.ONGOING,
            Outcome.DRAW,
            Outcome.win(Side.FIRST),
            Outcome.win(Side.SECOND),
            Outcome.points(33, 31),
            Score.DRAW,
            Score.win(3),
            Score.loss(8),
            LOSS_IN_AT_MOST_8,
            Score.points(-4),
            Score.estimate(40),
            new ScoreCard(3, 2, 1));

    private static byte[] written(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    private static Object read(byte[] bytes) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    /** Never write a sample again: each stands for what users have stored. */
    private static ObjectInputStream sample(String name) throws IOException {
        return new ObjectInputStream(SerializationTest.class.getResourceAsStream(name));
    }

    @Test
    void storedValuesAreStillRead() throws Exception {
        try (ObjectInputStream in = sample("values-1.ser")) {
            for (Object sample : SAMPLES) {
                assertThat(in.readObject()).isEqualTo(sample).hasToString(sample.toString());
            }
        }
    }

    @Test
    void storedConstantsAreStillRead() throws Exception {
        try (ObjectInputStream in = sample("enums-1.ser")) {
            for (Object constant :
                    List.of(Side.FIRST, Side.SECOND, Skill.BEGINNER, Skill.EASY, Skill.MEDIUM, Skill.HARD)) {
                assertThat(in.readObject()).isSameAs(constant);
            }
        }
    }

    @Test
    void diceGoOnWithTheSameSequence() throws Exception {
        Dice dice = new Dice(42);
        dice.nextInt(6);
        byte[] bytes = written(dice);
        List<Integer> deck = IntStream.range(0, 52).boxed().toList();
        List<Integer> next = dice.shuffled(deck);

        assertThat(((Dice) read(bytes)).shuffled(deck)).isEqualTo(next);
        assertThat(new String(bytes, StandardCharsets.ISO_8859_1)).doesNotContain("internal");
        try (ObjectInputStream in = sample("dice-1.ser")) {
            assertThat(((Dice) in.readObject()).shuffled(deck)).isEqualTo(next);
        }
    }

    @Test
    void valuesComeBackWithTheirExactness() throws Exception {
        assertThat(LOSS_IN_AT_MOST_8).hasToString("loss in at most 8");
        for (Object sample : SAMPLES) {
            assertThat(read(written(sample))).isEqualTo(sample).hasToString(sample.toString());
        }
        for (Object extreme : List.of(
                Score.loss(Score.MAX_PLIES),
                Score.estimate(-Score.MAX_MARGIN),
                Score.estimate(0),
                Outcome.points(Integer.MIN_VALUE, Integer.MIN_VALUE + Score.MAX_MARGIN))) {
            assertThat(read(written(extreme))).isEqualTo(extreme);
        }
    }

    @Test
    void constantsComeBackAsThemselves() throws Exception {
        for (Object constant : List.of(Outcome.ONGOING, Outcome.DRAW, Outcome.win(Side.SECOND), Score.DRAW)) {
            assertThat(read(written(constant))).isSameAs(constant);
        }
    }

    @Test
    void aDamagedValueIsRefused() throws Exception {
        assertRefused(Outcome.win(Side.FIRST), "FIRST", "THIRD");
        assertRefused(Outcome.points(77, 1), "\0\0\0M", "\1\0\0M");
        assertRefused(Score.win(77), "\0\0\0M", "\1\0\0M");
        assertRefused(Score.points(77), "\0\0\0M\0\0\0\0", "\0\0\0M\0\0\0\1");
        assertRefused(Score.estimate(77), "\0\0\0\0M", "\1\0\0\0M");
        assertRefused(new ScoreCard(77, 0, 0), "\0\0\0M", "\377\0\0M");
    }

    private static void assertRefused(Object value, String part, String damaged) throws IOException {
        String bytes = new String(written(value), StandardCharsets.ISO_8859_1);
        assertThatExceptionOfType(InvalidObjectException.class)
                .isThrownBy(() -> read(bytes.replace(part, damaged).getBytes(StandardCharsets.ISO_8859_1)));
    }
}
