package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SessionTest {
    /** Whoever opens wins with one step. */
    private final Session<Race, String> three = new Session<>(List.of(Rules.tabletop(Race.of(3, 1))), 7);

    /** Seat 0 hides a coin. A guess always puts it in the left hand, without using its dice. */
    private record Coin(String hand, boolean isOver) implements TabletopState<Coin, String> {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<String> turn() {
            return isOver ? Turn.over(1, 1) : Turn.of(hand.isEmpty() ? 0 : 1, List.of("left", "right"));
        }

        @Override
        public Coin play(String move) {
            return hand.isEmpty() ? new Coin(move, false) : new Coin(hand, true);
        }

        @Override
        public Coin guess(int seat, Dice dice) {
            return seat == 1 && !hand.isEmpty() && !isOver ? new Coin("left", false) : this;
        }
    }

    private static List<ScoreCard> cards(Session<?, ?> session) {
        return IntStream.range(0, 3).mapToObj(session::scoreCard).toList();
    }

    @Test
    void eachPlayerOpensInTurnAndKeepsAScoreOfTheirOwn() {
        for (int round = 0; round < 4; round++) {
            assertThat(three.seatOf(round % 3)).isZero();
            three.play("step");
            assertThat(three.result(round % 3)).isEqualTo(new ScoreCard(1, 0, 0));
            three.nextRound();
        }
        assertThat(cards(three))
                .containsExactly(new ScoreCard(2, 0, 2), new ScoreCard(1, 0, 3), new ScoreCard(1, 0, 3));

        Session<Race, String> later = new Session<>(List.of(Rules.tabletop(Race.of(3, 1))), 8);
        later.load(three.save());
        assertThat(cards(later)).isEqualTo(cards(three));
        assertThat(later.seatOf(1)).isZero();
    }

    @Test
    void aSharedBestPayoffIsADrawAndAloneAnyGainWins() {
        Session<Coin, String> pair = new Session<>(List.of(Rules.tabletop(new Coin("", false))), 1);
        List.of("left", "left").forEach(pair::play);
        assertThat(pair.scoreCard(1)).isEqualTo(new ScoreCard(0, 1, 0));

        Session<Race, String> alone = new Session<>(List.of(Rules.tabletop(Race.of(1, 1))), 1);
        alone.play("step");
        assertThat(alone.scoreCard(0)).isEqualTo(new ScoreCard(1, 0, 0));
    }

    @Test
    void theRoundsTakeTheGamesInTurnAndASaveFindsItsOwn() {
        List<Rules<Race, String>> levels = List.of(Rules.tabletop(Race.of(1, 5)), Rules.tabletop(Race.of(1, 9)));
        Session<Race, String> session = new Session<>(levels, 1);
        session.nextRound();
        Session<Race, String> later = new Session<>(levels, 1);
        later.load(session.save());
        assertThat(later.current().state().goal()).isEqualTo(9);
        later.nextRound();
        assertThat(later.current().state().goal()).isEqualTo(5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Session<>(List.of(levels.get(0), Rules.tabletop(Race.of(2, 5))), 1));
    }

    @Test
    void aSaveFindsItsGameInAChangedListAndTheLaterRoundsGoOnFromThere() {
        Session<Race, String> session = levels(1, 5, 9);
        session.play("step");
        session.nextRound();
        session.play("step");

        Session<Race, String> later = levels(5, 7, 3, 1);
        later.load(session.save());
        assertThat(later.save()).isEqualTo(session.save());
        later.nextRound();
        assertThat(later.current().state().goal()).isEqualTo(7);

        Session<Race, String> again = levels(5, 7, 3, 1);
        again.load(later.save());
        again.nextRound();
        assertThat(again.current().state().goal()).isEqualTo(3);
        assertThat(again.round()).isEqualTo(4);
        assertThat(again.scoreCard(0)).isEqualTo(new ScoreCard(1, 0, 0));
    }

    @Test
    void aSaveWhoseGameIsGoneChangesNothing() {
        Session<Race, String> session = levels(1, 9);
        String before = session.save();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> session.load(levels(5).save()))
                .withMessageContaining("another start");
        assertThat(session.save()).isEqualTo(before);
    }

    private static Session<Race, String> levels(int... goals) {
        return new Session<>(
                IntStream.of(goals)
                        .mapToObj(goal -> Rules.<Race, String>tabletop(Race.of(1, goal)))
                        .toList(),
                1);
    }

    @Test
    void aReplacedCardCountsOnlyTheRoundsThatEndLater() {
        three.play("step");
        three.setScoreCard(0, new ScoreCard(0, 4, 0));
        three.load(three.save());
        assertThat(cards(three))
                .containsExactly(new ScoreCard(0, 4, 0), new ScoreCard(0, 0, 1), new ScoreCard(0, 0, 1));
        three.nextRound();
        three.setScoreCard(1, new ScoreCard(0, 0, 0));
        three.play("step");
        assertThat(cards(three))
                .containsExactly(new ScoreCard(0, 4, 1), new ScoreCard(1, 0, 0), new ScoreCard(0, 0, 2));
    }

    @Test
    void twoPlayersCardsStayEachOthersReverse() {
        Session<Race, String> pair = new Session<>(List.of(Rules.tabletop(Race.of(2, 5))), 1);
        pair.setScoreCard(1, new ScoreCard(3, 2, 1));
        assertThat(pair.scoreCard(0)).isEqualTo(new ScoreCard(1, 2, 3));
        pair.load(pair.save());
        assertThat(pair.scoreCard(1)).isEqualTo(new ScoreCard(3, 2, 1));
    }

    @Test
    void aComputerIsShownOnlyWhatItsSeatSees() {
        Session<Bids, String> session = new Session<>(List.of(Rules.tabletop(Bids.of(2))), 1);
        List<String> cards = session.current().moves();
        List<String> shown = new ArrayList<>();
        Strategy<Bids, String> peeking = state -> {
            shown.addAll(state.past());
            return state.turn().moves().get(1);
        };
        session.setComputer(1, seed -> peeking);
        session.play("high2");
        session.computersMove();
        assertThat(shown).contains(cards.get(1)).doesNotContain(cards.get(0), "high2");

        shown.clear();
        Arena.tabletop(Bids.of(2)).play(peeking, state -> state.turn().moves().get(1), 2, 1);
        assertThat(shown)
                .filteredOn("high2"::equals)
                .as("only its own, in seat 0")
                .hasSize(1);
    }

    @Test
    void aHiddenMoveIsNotToldEvenIfItIsTheOneThatAGuessMakesUp() {
        for (String hand : List.of("left", "right")) {
            Session<Coin, String> session = new Session<>(List.of(Rules.tabletop(new Coin("", false))), 1);
            session.play(hand);
            assertThat(session.audience().news())
                    .containsExactly(new Audience.News<>(
                            new Coin("", false), 0, null, session.audience().state()));
            assertThat(session.audience().needsPrivacy()).isTrue();
            session.setComputer(1, seed -> coin -> "left");
            assertThat(session.audience().news().get(0).move()).isEqualTo(hand);
        }
    }

    @Test
    void aComputersIllegalMoveIsNamed() {
        three.setComputer(0, seed -> race -> "fly");
        assertThatIllegalStateException().isThrownBy(three::computersMove).withMessageContaining("chose fly");
        three.setComputer(0, null);
        assertThat(three.isComputersTurn()).isFalse();
    }
}
