package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.grid.GridPosition;
import org.junit.jupiter.api.Test;

/** Of seven matches, only taking one wins. */
class TablesTest {
    private static final WebGame<Games.Nim, Integer> NIM = WebGame.of(
            "a-nim",
            new Games.Nim(7, Side.FIRST),
            nim -> Games.ROW,
            (nim, taken) -> Clicks.on(new GridPosition(taken, 0)));

    private final Tables<Games.Nim, Integer> ann = new Tables<>(NIM, 1);
    private final Tables<Games.Nim, Integer> bob = new Tables<>(NIM, 2);

    private static void play(Tables<?, ?> tables, String... moves) {
        for (String move : moves) {
            Referee<?, ?> referee = tables.referee();
            assertThat(Games.play(referee, move) || referee.answer(referee.session.save(), move))
                    .isTrue();
        }
    }

    private static String link(Tables<?, ?> tables) {
        return tables.view().toString().replaceFirst(".*\"link\":\"([^\"]*).*", "$1");
    }

    private static String linkAfter(Integer... moves) {
        Round<Games.Nim, Integer> round = Round.of(NIM.rules(), 0);
        for (int move : moves) {
            round = round.play(move);
        }
        return new Link<>("id", moves.length % 2, 0, round).text(NIM);
    }

    @Test
    void aSecondTryLeavesTheLossOnTheScore() {
        play(ann, "2", "2", "1", "2");
        String lost = ann.referee().session.save();
        ann.referee().lookBack(2);
        assertThat(ann.view().toString()).contains("\"isPast\":true", "\"moves\":[]", "\"losses\":1");
        assertThat(Games.play(ann.referee(), "1")).isFalse();
        ann.retry();
        play(ann, "1", "1", "1");
        assertThat(ann.view().toString()).contains("\"phase\":\"win\"", "\"aside\":\"retry\"");
        ann.leave();
        assertThat(ann.view().toString()).contains("\"wins\":[0,1]", "\"aside\":\"\"");
        assertThat(ann.referee().session.save()).isEqualTo(lost);
    }

    @Test
    void theReviewJudgesOnlyTheSeatsThatAreAskedFor() {
        play(ann, "2", "2", "1", "2");
        assertThat(Json.write(new Adviser<>(NIM).review(ann.referee().session.save(), seat -> seat == 0, 60_000)))
                .isEqualTo(
                        "[{'index':0,'lead':1.0,'loss':2.0,'best':'1','isProven':true,'losesTheGame':true,'isWorst':true},"
                                        .replace('\'', '"')
                                + "{'index':2,'lead':-1.0,'loss':0.0,'best':'1','isProven':true,'losesTheGame':true,'isWorst':false}]"
                                        .replace('\'', '"'));
    }

    @Test
    void friendsMoveAndUndoOnlyForThemselves() {
        ann.invite("id");
        play(ann, "1");
        assertThat(Games.play(ann.referee(), "1")).isFalse();
        assertThat(bob.openLink(link(ann), "")).isEmpty();
        bob.referee().undo();
        play(bob, "1");
        bob.referee().undo();
        play(bob, "2");
        assertThat(ann.openLink(link(bob), link(ann))).isEmpty();
        assertThat(link(ann)).isEqualTo(linkAfter(1, 2));
    }

    @Test
    void aSecondTryOfALinkIsAgainstTheComputer() {
        bob.openLink(linkAfter(2, 2, 2, 1), "");
        bob.referee().lookBack(2);
        bob.retry();
        play(bob, "1");
        assertThat(bob.referee().session.isComputersTurn()).isTrue();
        bob.openLink(linkAfter(1, 1, 1, 2, 2), "");
        bob.referee().lookBack(2);
        bob.retry();
        assertThat(bob.referee().session.isComputersTurn()).isTrue();
    }

    @Test
    void theSenderKeepsTheirColourInASharedGame() {
        ann.referee().nextRound();
        play(ann, "1", "2", "1", "2", "1");
        ann.share();
        bob.openLink(link(ann), "");
        assertThat(bob.view().toString()).contains("\"viewer\":\"person\"", "\"winners\":[\"computer\"]");
    }

    @Test
    void peopleAtOneScreenGoOnByLink() {
        ann.referee().seat("PP");
        play(ann, "1", "2");
        ann.invite("id");
        assertThat(link(ann)).isEqualTo(linkAfter(1, 2));
        assertThat(Games.play(ann.referee(), "1")).isFalse();
    }

    @Test
    void aLinkThatDoesNotFollowTheKnownGameIsPointedOut() {
        String known = linkAfter(1, 2);
        assertThat(bob.openLink(linkAfter(1, 2, 1), known)).isEmpty();
        assertThat(bob.openLink(linkAfter(1, 1, 1), known)).contains("from move 2 on");
        assertThat(bob.openLink(linkAfter(1, 2, 1, 1, 1), known)).contains("moves for your side");
        assertThat(bob.openLink(linkAfter(1), known)).contains("has gone on");
        assertThat(link(bob)).isEqualTo(known);
        Link<Games.Nim, Integer> sent = Link.read(NIM, known);
        assertThat(bob.openLink(known, sent.with(1, sent.round()).text(NIM))).contains("made in this browser");
    }

    @Test
    void whatIsRefusedChangesNothingAndAClickOnAnotherGameIsDropped() {
        play(ann, "1", "1");
        String before = ann.view().toString();
        int seen = Games.version(ann.referee());
        assertThatThrownBy(() -> ann.openText("Game Toolbox")).hasMessageContaining("no saved game");
        assertThatThrownBy(() -> ann.openLink("game-toolbox/1/a", "")).hasMessageContaining("cut off");
        assertThat(ann.view()).hasToString(before);
        ann.openText(bob.referee().session.save());
        assertThat(ann.referee().play(seen, "1")).isFalse();
        play(ann, "1");
    }
}
