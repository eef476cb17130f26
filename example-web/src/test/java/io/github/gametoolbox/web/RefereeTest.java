package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final Referee<?, ?> referee = new Referee<>(new FourInARowGame());

    @Test
    void eachSideMovesOnlyInItsTurn() {
        assertThat(referee.answer(Transcript.EMPTY, 0)).isFalse();
        assertThat(referee.play(3)).isTrue();
        assertThat(referee.play(3)).isFalse();
        assertThat(referee.answer(new Transcript("3"), 3)).isTrue();
    }

    @Test
    void anAnswerToAnEarlierRoundIsDropped() {
        referee.play(3);
        referee.newRound();
        assertThat(referee.answer(new Transcript("3"), 3)).isFalse();
        assertThat(referee.answer(new Transcript("3/"), 3)).isTrue();
    }

    @Test
    void aFullColumnIsNoMove() {
        for (String asked : List.of("0", "000", "00000")) {
            referee.play(0);
            referee.answer(new Transcript(asked), 0);
        }
        assertThat(referee.play(0)).isFalse();
        assertThat(referee.view().toString()).contains("\"legal\":[1,2,3,4,5,6]");
    }
}
