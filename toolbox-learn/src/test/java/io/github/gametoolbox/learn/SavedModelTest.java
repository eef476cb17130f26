package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.grid.GridPosition;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples are of version 1, as users have stored it. They must never be written anew. */
class SavedModelTest {
    private static byte[] sample(String game) throws IOException {
        try (InputStream in = SavedModelTest.class.getResourceAsStream(game + "-1.model")) {
            return in.readAllBytes();
        }
    }

    @Test
    void storedTablesGiveTheirOldAnswers() throws IOException {
        Model<Noughts> model = Model.load(sample("noughts"), Noughts.FEATURES, Noughts.START);
        Noughts won = Noughts.START.play(new GridPosition(1, 1)).play(new GridPosition(1, 0));
        assertThat(model.payoffs(won)).containsExactly(0.9301404356956482, -0.9301404356956482);
        assertThat(model.save()).isEqualTo(sample("noughts"));
    }

    @Test
    void aStoredNetworkGivesItsOldAnswers() throws IOException {
        Dash start = Dash.of(3, 100);
        assertThat(Model.load(sample("dash"), Dash.FEATURES, start)
                        .payoffs(start.play("walk").play("leap")))
                .containsExactly(22.013580799102783, 31.58887028694153, 31.56663179397583);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noughts", "dash"})
    void everyCutAndEveryChangedByteIsRefused(String game) throws IOException {
        byte[] saved = sample(game);
        for (int at = 0; at < saved.length; at += 1 + at / 50) {
            byte[] changed = saved.clone();
            changed[at] ^= 4;
            for (byte[] damaged : new byte[][] {changed, Arrays.copyOf(saved, at)}) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Model.load(damaged, Dash.FEATURES))
                        .withMessageMatching(".*(no saved model|version|damaged).*");
            }
        }
    }

    @Test
    void aNewerOrOversizedModelSaysSo() throws IOException {
        byte[] newer = ByteBuffer.wrap(sample("dash")).putInt(4, 2).array();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(newer, Dash.FEATURES))
                .withMessageContaining("version 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(new byte[33 << 20], Dash.FEATURES))
                .withMessageContaining("at most 32 MB");
    }

    @Test
    void nonsenseUnderARightChecksumIsRefusedOrHarmless() throws IOException {
        Dice dice = new Dice(1);
        int refused = 0;
        for (int trial = 0; trial < 600; trial++) {
            byte[] bytes = sample("noughts");
            bytes[8 + dice.nextInt(200)] = (byte) dice.nextInt(256);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
            try {
                Model<Noughts> model = Model.load(bytes, Noughts.FEATURES);
                assertThat(model.payoff(Noughts.START.play(new GridPosition(0, 0)), 0))
                        .isBetween(-1.0, 1.0);
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageContaining("damaged");
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 590);
    }
}
