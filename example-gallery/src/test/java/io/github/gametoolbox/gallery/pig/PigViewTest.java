package io.github.gametoolbox.gallery.pig;

import static io.github.gametoolbox.gallery.pig.Pig.Move.HOLD;
import static io.github.gametoolbox.gallery.pig.Pig.Move.ONE;
import static io.github.gametoolbox.gallery.pig.Pig.Move.ROLL;
import static io.github.gametoolbox.gallery.pig.Pig.Move.SIX;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PigViewTest {
    private final PigView view = new PigView();
    private final Pig six = Pig.to(100).play(ROLL).play(SIX);

    @Test
    void aMoveMayBeSpelledOut() {
        assertThat(Stream.of("r", "Roll", "b", "bank", "HOLD")
                        .map(text -> view.parse(six, six.turn().moves(), text)))
                .containsExactly(ROLL, ROLL, HOLD, HOLD, HOLD);
    }

    @Test
    void aOneIsToldWithWhatItLoses() {
        assertThat(view.announceChance(Pig.to(100).play(ROLL), ONE))
                .isEqualTo("The die shows 1, which loses the turn.");
        assertThat(view.announceChance(six.play(ROLL), ONE)).endsWith("loses the turn and its 6 points.");
    }
}
