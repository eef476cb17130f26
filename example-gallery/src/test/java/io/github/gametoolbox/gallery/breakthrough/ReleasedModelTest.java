package io.github.gametoolbox.gallery.breakthrough;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Release 0.3.0 shipped this model. Before you ship another, keep this one as a test resource, and load it here. */
class ReleasedModelTest {
    @Test
    void theReleasedModelGivesItsOldAnswers() {
        Breakthrough start = Breakthrough.START;
        assertThat(Learnt.model().payoffs(start.play(start.moves().get(0))))
                .containsExactly(-0.002673333277925849, 0.002673333277925849);
    }
}
