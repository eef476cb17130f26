package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Series;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final Referee<?, ?> referee = new Referee<>(Games.nim(), 7);

    private static boolean play(Referee<?, ?> referee, String move) {
        return Games.play(referee, move);
    }

    private static boolean answer(Referee<?, ?> referee, String move) {
        return referee.answer(referee.session.save(), move);
    }

    @Test
    void eachSideMovesOnlyInItsTurn() {
        assertThat(answer(referee, "1")).isFalse();
        assertThat(play(referee, "1")).isTrue();
        assertThat(play(referee, "1")).isFalse();
        assertThat(answer(referee, "1")).isTrue();
    }

    @Test
    void aClickOnAnEarlierViewIsDropped() {
        referee.seat("PP");
        int seen = Games.version(referee);
        assertThat(referee.play(seen, "1")).isTrue();
        assertThat(referee.play(seen, "1")).isFalse();
    }

    @Test
    void anAnswerToAnEarlierRoundIsDropped() {
        play(referee, "1");
        String asked = referee.session.save();
        referee.session.nextRound();
        assertThat(referee.answer(asked, "1")).isFalse();
        assertThat(answer(referee, "1")).isTrue();
    }

    @Test
    void onlyLegalMovesAreOfferedAndPlayed() {
        play(referee, "1");
        answer(referee, "2");
        assertThat(play(referee, "2")).isFalse();
        assertThat(referee.view().toString()).contains("\"moves\":[{\"name\":\"1\",\"targets\":[1],\"words\":\"\"}]");
    }

    @Test
    void undoTakesAResultOffTheCardAndLeavesTheComputersOpening() {
        referee.session.nextRound();
        answer(referee, "2");
        play(referee, "2");
        assertThat(referee.view().toString()).contains("\"wins\":[1,0]");
        referee.session.undo();
        assertThat(referee.view().toString()).contains("\"wins\":[0,0]", "moves 1", "\"canUndo\":false");
    }

    @Test
    void theStoredTextIsThatOfASeries() {
        Series<Games.Nim, Integer> series = new Series<>(new Games.Nim(4, Side.FIRST), Player.random(1));
        series.play(2);
        series.play(2);
        series.nextRound();
        series.play(1);
        referee.session.load(series.save());
        assertThat(referee.view().toString()).contains("\"round\":2", "\"losses\":1", "\"phase\":\"person\"");
        assertThat(referee.session.save()).isEqualTo(series.save());
    }

    @Test
    void aRoundThatASeriesDoesNotCountIsNotCountedHere() {
        Games.Nim start = new Games.Nim(4, Side.FIRST);
        Series<Games.Nim, Integer> series = new Series<>(start, Player.random(1));
        series.load(Round.of(start).play(1).play(1).play(2).save());
        referee.session.load(series.save());
        assertThat(series.scoreCard().wins()).isZero();
        assertThat(referee.view().toString()).contains("\"wins\":[0,0]", "\"phase\":\"win\"");
    }

    @Test
    void aStoredGameKeepsItsDiceInAnElementWithAnotherSeed() {
        Referee<?, ?> first = new Referee<>(Games.race(2), 7);
        play(first, "0");
        Referee<?, ?> second = new Referee<>(Games.race(2), 8);
        second.session.load(first.session.save());
        assertThat(answer(first, "0") && answer(second, "0")).isTrue();
        assertThat(second.session.save()).isEqualTo(first.session.save());
    }

    @Test
    void aResultStaysWithThoseWhoEndedTheRound() {
        play(referee, "1");
        answer(referee, "1");
        referee.seat("PP");
        play(referee, "2");
        for (boolean twoPeople : List.of(false, true, false)) {
            referee.seat(twoPeople ? "PP" : "PC");
            assertScores("0 won, 0 drawn, 0 lost", "1 won, 0 drawn, 0 lost");
        }
        referee.session.nextRound();
        answer(referee, "2");
        play(referee, "1");
        answer(referee, "1");
        assertScores("0 won, 0 drawn, 1 lost", "1 won, 0 drawn, 0 lost");
        referee.resetScore();
        assertScores("0 won, 0 drawn, 0 lost", "1 won, 0 drawn, 0 lost");
    }

    @Test
    void aResumedResultCountsOnceAndCanBeUndone() {
        referee.seat("PP");
        List.of("1", "1", "2").forEach(move -> play(referee, move));
        String save = referee.session.save();
        assertThat(referee.resume(save, "PP", "4 won, 5 drawn, 6 lost", "1 won, 0 drawn, 0 lost"))
                .isEmpty();
        assertThat(referee.session.save()).isEqualTo(save);
        assertScores("4 won, 5 drawn, 6 lost", "1 won, 0 drawn, 0 lost");
        referee.session.undo();
        assertScores("4 won, 5 drawn, 6 lost", "0 won, 0 drawn, 0 lost");
    }

    @Test
    void aSaveOfOtherRulesKeepsItsRoundAndItsScore() {
        String save =
                "Game Toolbox save, version 1\ngame 00000000\nseed 0\nround 7, after 3 won, 2 drawn, 1 lost\nmoves 0\n";
        assertThat(referee.resume(save, "", "", "rubbish")).contains("another game");
        assertThat(referee.session.round()).isEqualTo(7);
        assertScores("3 won, 2 drawn, 1 lost", "0 won, 0 drawn, 0 lost");

        referee.resume(save, "", "4 won, 2 drawn, 1 lost", "");
        assertScores("4 won, 2 drawn, 1 lost", "0 won, 0 drawn, 0 lost");
    }

    private void assertScores(String ofOne, String ofTwo) {
        assertThat(referee.view().toString())
                .contains("\"scoreOfOne\":\"" + ofOne + "\"", "\"scoreOfTwo\":\"" + ofTwo + "\"");
    }

    @Test
    void movesWithOneTextHaveNamesOfTheirOwn() {
        assertThat(MoveNames.of(List.of(1, "1", 2, '1')))
                .doesNotHaveDuplicates()
                .startsWith("1");
    }
}
