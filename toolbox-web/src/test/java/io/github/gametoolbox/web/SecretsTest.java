package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Three seats each hold two cards, and lay one face down in turn. */
class SecretsTest {

    private static final List<String> PACK = List.of("2C", "3C", "4C", "5D", "6D", "7D", "8H", "9H");

    private record Lay(Piles<String> cards, int laid) implements TabletopState<Lay, String> {
        static Lay deal(Dice dice) {
            Piles<String> cards = Piles.shuffled(PACK, 3, dice);
            for (int seat = 0; seat < 3; seat++) {
                cards = cards.draw(2, Pile.STOCK, Pile.hand(seat));
            }
            return new Lay(cards, 0);
        }

        @Override
        public int seats() {
            return 3;
        }

        @Override
        public Turn<String> turn() {
            return laid == 6 ? Turn.over(0, 1, 1) : Turn.of(laid % 3, cards.in(Pile.hand(laid % 3)));
        }

        @Override
        public Lay play(String card) {
            return new Lay(cards.move(card, Pile.hand(laid % 3), Pile.faceDown(1)), laid + 1);
        }

        @Override
        public Lay guess(int seat, Dice dice) {
            return new Lay(cards.guess(seat, dice), laid);
        }
    }

    private static final WebGame<Lay, String> GAME = WebGame.dealt(
                    "a-lay",
                    Lay::deal,
                    (lay, seat) -> Scene.blank(4, 2)
                            .withRow(
                                    "hand",
                                    0,
                                    0,
                                    4,
                                    2,
                                    lay.cards.in(Pile.hand(seat)).stream()
                                            .map(Look::card)
                                            .toList()),
                    (Lay lay, String card) -> Clicks.at(card).called(card))
            .withNews((lay, card, after) -> News.by(lay.laid % 3, "laid " + card));

    private final Referee<Lay, String> referee = new Referee<>(GAME, 5);
    private final Piles<String> dealt = referee.session.current().state().cards;

    /** The cards that a view names in any way. The save is only stored, and never shown. */
    private List<String> cardsShown() {
        String view = referee.view().toString().replaceFirst("\"save\":.*?check", "");
        return PACK.stream()
                .filter(card -> view.contains(card) || view.contains(Look.card(card).name))
                .toList();
    }

    @Test
    void lookingBackShowsNoCardOfAnotherSeat() {
        referee.seat("PPP");
        while (!referee.session.current().turn().isOver()) {
            referee.passDevice();
            referee.passDevice();
            layAny();
        }
        List<String> own = dealt.in(Pile.hand(referee.viewer()));
        for (int moves = 0; moves <= 6; moves++) {
            referee.lookBack(moves);
            assertThat(cardsShown()).containsExactlyInAnyOrderElementsOf(own);
        }
        assertThat(referee.view().toString()).contains("\"reviewed\":[" + referee.viewer() + "]");
    }

    private void layAny() {
        String card = referee.session.current().turn().moves().get(0);
        assertThat(
                        referee.session.isComputersTurn()
                                ? referee.answer(referee.session.save(), card)
                                : Games.play(referee, card))
                .isTrue();
    }

    @Test
    void aViewNamesNoCardButThePersonsOwn() {
        Games.rehearse(GAME);
        assertThat(cardsShown()).isEqualTo(dealt.in(Pile.hand(0)));
        for (int move = 0; move < 6; move++) {
            layAny();
            assertThat(cardsShown()).isSubsetOf(dealt.in(Pile.hand(0)));
        }
        assertThat(referee.view().toString()).contains("\"winners\":[\"computer\",\"third\"]", "\"phase\":\"loss\"");
    }

    @Test
    void anOpenMoveIsToldWithWhoMadeIt() {
        Referee<Lay, String> open = new Referee<>(GAME.withOpenMoves((lay, card) -> true), 5);
        Games.play(open, dealt.in(Pile.hand(0)).get(0));
        String card = dealt.in(Pile.hand(1)).get(0);
        open.answer(open.session.save(), card);
        assertThat(open.view().toString()).contains("{\"by\":\"computer\",\"words\":\"laid " + card + "\"}");
    }

    @Test
    void twoPeopleSeeTheirCardsOnlyAfterTakingTheDevice() {
        referee.seat("PCP");
        assertThat(cardsShown()).isEmpty();
        assertThat(Games.play(referee, dealt.in(Pile.hand(0)).get(0))).isFalse();
        referee.passDevice();
        assertThat(cardsShown()).isEqualTo(dealt.in(Pile.hand(0)));
        layAny();
        layAny();

        assertThat(referee.view().toString()).contains("\"awaited\":\"third\"", "\"moves\":[]");
        assertThat(cardsShown()).isNotEmpty().isSubsetOf(dealt.in(Pile.hand(0)));
        referee.passDevice();
        assertThat(cardsShown()).isEmpty();
        referee.passDevice();
        assertThat(cardsShown()).isEqualTo(dealt.in(Pile.hand(2)));
    }

    @Test
    void aNewRoundBeginsCovered() {
        referee.seat("PPP");
        referee.passDevice();
        assertThat(cardsShown()).isNotEmpty();
        referee.nextRound();
        assertThat(cardsShown()).isEmpty();
    }

    /** As in a last trick, where everybody can tell who holds what. */
    @Test
    void theDeviceIsPassedEvenWhereNothingIsSecret() {
        Referee<Games.Race, Integer> open = new Referee<>(
                WebGame.dealt(
                        "a-race",
                        dice -> new Games.Race(2, 0, 0, false),
                        (race, seat) -> Scene.blank(1, 1).withPlace("die " + seat, 0, 0, Look.die(1)),
                        (Games.Race race, Integer move) -> Clicks.at("die " + race.seat())),
                1);
        open.seat("PP");
        for (int turn = 0; turn < 2; turn++) {
            open.passDevice();
            assertThat(Games.play(open, "0")).isTrue();
            open.passDevice();
        }
    }

    @Test
    void everyPlayersScoreOutlivesASaveThatDoesNotLoad() {
        String scores = "1 won, 0 drawn, 5 lost; 2 won, 0 drawn, 4 lost; 3 won, 0 drawn, 3 lost";
        assertThat(referee.resume("damaged", "PCC", scores, "")).isNotEmpty();
        assertThat(referee.view().toString()).contains("\"wins\":[1,2,3]", scores);
    }
}
