package io.github.gametoolbox.gallery.backgammon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.learn.Model;
import org.junit.jupiter.api.Test;

/** Release 0.3.0 shipped this model. */
class ReleasedModelTest {
    @Test
    void theReleasedModelGivesItsOldAnswers() {
        Model<Backgammon> model = ShippedModel.load(
                "io/github/gametoolbox/gallery/backgammon/backgammon-1.model", Learnt.FEATURES, Backgammon.START);
        Backgammon rolled = Backgammon.START.play(new Roll(3, 1));
        assertThat(model.payoffs(rolled.play(rolled.turn().moves().get(0))))
                .containsExactly(-0.03417500853538513, 0.03417500853538513);
    }
}
