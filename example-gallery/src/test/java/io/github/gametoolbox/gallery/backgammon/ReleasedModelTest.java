package io.github.gametoolbox.gallery.backgammon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import org.junit.jupiter.api.Test;

/** Release 0.3.0 shipped this model. Before you ship another, keep this one as a test resource, and load it here. */
class ReleasedModelTest {
    @Test
    void theReleasedModelGivesItsOldAnswers() {
        Backgammon rolled = Backgammon.START.play(new Roll(3, 1));
        assertThat(Learnt.model().payoffs(rolled.play(rolled.turn().moves().get(0))))
                .containsExactly(-0.03417500853538513, 0.03417500853538513);
    }
}
