package io.github.gametoolbox.gallery.breakthrough;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.learn.Model;
import org.junit.jupiter.api.Test;

/** Release 0.3.0 shipped this model. */
class ReleasedModelTest {
    @Test
    void theReleasedModelGivesItsOldAnswers() {
        Breakthrough start = Breakthrough.START;
        Model<Breakthrough> model = ShippedModel.load(
                "io/github/gametoolbox/gallery/breakthrough/breakthrough-1.model", Learnt.FEATURES, start);
        assertThat(model.payoffs(start.play(start.moves().get(0))))
                .containsExactly(-0.002673333277925849, 0.002673333277925849);
    }
}
