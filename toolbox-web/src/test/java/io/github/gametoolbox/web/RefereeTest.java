package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Series;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private static final Transcript START = Transcript.first(7);

    private final Referee<?, ?> referee = new Referee<>(Games.nim(), 7);

    @Test
    void eachSideMovesOnlyInItsTurn() {
        assertThat(referee.answer(START, 0)).isFalse();
        assertThat(referee.play(START, 0)).isTrue();
        assertThat(referee.play(START.after(0), 0)).isFalse();
        assertThat(referee.answer(START.after(0), 0)).isTrue();
    }

    @Test
    void anAnswerToAnEarlierRoundIsDropped() {
        referee.play(START, 0);
        referee.newRound();
        assertThat(referee.answer(START.after(0), 0)).isFalse();
        assertThat(referee.answer(Transcript.parse("2 8 1/"), 0)).isTrue();
    }

    @Test
    void onlyLegalMovesAreOfferedAndPlayed() {
        referee.play(START, 0);
        referee.answer(START.after(0), 1);
        assertThat(referee.play(START.after(0).after(1), 1)).isFalse();
        assertThat(referee.view().toString()).contains("\"moves\":[[1]]");
    }

    @Test
    void undoTakesAResultOffTheCardAndLeavesTheComputersOpening() {
        referee.newRound();
        Transcript second = START.nextRound(8);
        referee.answer(second, 1);
        referee.play(second.after(1), 1);
        assertThat(referee.view().toString()).contains("\"wins\":1");
        referee.undo();
        referee.undo();
        assertThat(referee.view().toString()).contains("\"wins\":0", "\"played\":1", "\"canUndo\":false");
    }

    @Test
    void theStoredTextIsThatOfASeries() {
        Series<Games.Nim, Integer> series = new Series<>(new Games.Nim(4, Side.FIRST), Player.random(1));
        series.play(2);
        series.play(2);
        series.nextRound();
        series.play(1);
        referee.load(series.save());
        assertThat(referee.view().toString()).contains("\"round\":2", "\"losses\":1", "\"phase\":\"person\"");
        assertThat(referee.save()).isEqualTo(series.save());
    }

    @Test
    void aStoredGameKeepsItsDiceInAnElementWithAnotherSeed() {
        Referee<?, ?> first = new Referee<>(Games.race(2), 7);
        first.play(START, 0);
        Referee<?, ?> second = new Referee<>(Games.race(2), 8);
        second.load(first.save());
        assertThat(first.answer(START.after(0), 0) && second.answer(START.after(0), 0))
                .isTrue();
        assertThat(second.save()).isEqualTo(first.save());
    }

    @Test
    void aTextThatDoesNotLoadChangesNothing() {
        Referee<?, ?> race = new Referee<>(Games.race(2), 7);
        race.play(START, 0);
        String saved = race.save();
        String otherRoll = saved.replaceFirst("game .*\n", "")
                .replaceFirst("2\\. .*", saved.endsWith("\"1\"\n") ? "2. \"2\"" : "2. \"1\"");
        assertThatThrownBy(() -> race.load(otherRoll)).hasMessageContaining("a roll that its seed did not give");
        assertThatThrownBy(() -> race.load(referee.save())).hasMessageContaining("another game");
        assertThatThrownBy(() -> race.load(saved.replace("round 1", "round 0"))).hasMessageContaining("damaged");
        assertThat(race.save()).isEqualTo(saved);
    }
}
