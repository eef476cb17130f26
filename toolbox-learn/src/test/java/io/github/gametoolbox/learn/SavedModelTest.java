package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.grid.GridPosition;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples are of each version, as users have stored it. They must never be written anew. */
class SavedModelTest {
    private static byte[] sample(String name) throws IOException {
        try (InputStream in = SavedModelTest.class.getResourceAsStream(name + ".model")) {
            return in.readAllBytes();
        }
    }

    @Test
    void storedTablesGiveTheirOldAnswers() throws IOException {
        Model<Noughts> model = Model.load(sample("noughts-1"), Noughts.FEATURES, Noughts.START);
        Noughts won = Noughts.START.play(new GridPosition(1, 1)).play(new GridPosition(1, 0));
        assertThat(model.payoffs(won)).containsExactly(0.9301404356956482, -0.9301404356956482);
        assertThat(model.save()).isEqualTo(sample("noughts-1"));
    }

    @Test
    void version2GivesItsOldAnswersAndKnowsItsGames() throws IOException {
        Model<Noughts> model = Model.load(sample("noughts-2"), Noughts.FEATURES, Noughts.START);
        Noughts won = Noughts.START.play(new GridPosition(1, 1)).play(new GridPosition(1, 0));
        assertThat(model.payoffs(won)).containsExactly(0.9845007061958313, -0.9845007061958313);
        Features<Noughts> otherLater =
                (game, seat) -> Noughts.FEATURES.of(game, game.moves().size() > 3 ? seat : 0);
        Model.load(sample("noughts-1"), otherLater, Noughts.START);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(sample("noughts-2"), otherLater, Noughts.START))
                .withMessageContaining("a game from its training");
    }

    @Test
    void trainingGoesOnFromVersion1AndNeverGivesAWeakerModel() throws IOException {
        Learner<Noughts> further = Noughts.LEARNER.withModel(Noughts.LEARNER.load(sample("noughts-1")));
        assertThat(further.train(Limits.nodes(10_000)).save()).isEqualTo(sample("noughts-1"));
        Model<Noughts> later = further.train(Limits.nodes(200_000));
        assertThat(ModelFormat.read(later.save()).identity().traces()).isNotEmpty();
        Noughts won = Noughts.START.play(new GridPosition(1, 1)).play(new GridPosition(1, 0));
        assertThat(later.payoff(won, 0)).isGreaterThan(0.8);
    }

    @Test
    void aStoredNetworkGivesItsOldAnswers() throws IOException {
        Dash start = Dash.of(3, 100);
        assertThat(Model.load(sample("dash-1"), Dash.FEATURES, start)
                        .payoffs(start.play("walk").play("leap")))
                .containsExactly(22.013580799102783, 31.58887028694153, 31.56663179397583);
        assertThat(Model.load(sample("dash-2"), Dash.FEATURES, start)
                        .payoffs(start.play("walk").play("leap")))
                .containsExactly(29.042907059192657, 40.690990537405014, 33.92294943332672);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noughts-1", "dash-1", "noughts-2", "dash-2"})
    void everyCutAndEveryChangedByteIsRefused(String game) throws IOException {
        byte[] saved = sample(game);
        for (int at = 0; at < saved.length; at += 1 + at / 50) {
            byte[] changed = saved.clone();
            changed[at] ^= 4;
            for (byte[] damaged : new byte[][] {changed, Arrays.copyOf(saved, at)}) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Model.load(damaged, Dash.FEATURES, Dash.of(3, 100)))
                        .withMessageMatching(".*(no saved model|version|damaged).*");
            }
        }
    }

    @Test
    void aNewerOrOversizedModelSaysSo() throws IOException {
        byte[] newer = ByteBuffer.wrap(sample("dash-1")).putInt(4, 3).array();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(newer, Dash.FEATURES, Dash.of(3, 100)))
                .withMessageContaining("version 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Model.load(new byte[33 << 20], Dash.FEATURES, Dash.of(3, 100)))
                .withMessageContaining("at most 32 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"noughts-1", "noughts-2"})
    void nonsenseUnderARightChecksumIsRefusedOrHarmless(String name) throws IOException {
        Dice dice = new Dice(1);
        int refused = 0;
        for (int trial = 0; trial < 600; trial++) {
            byte[] bytes = sample(name);
            bytes[8 + dice.nextInt(200)] = (byte) dice.nextInt(256);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, 0, bytes.length - 4);
            ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
            try {
                Model<Noughts> model = new Model<>(bytes, Noughts.FEATURES);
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
