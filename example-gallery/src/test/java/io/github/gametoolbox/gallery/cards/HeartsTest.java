package io.github.gametoolbox.gallery.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.learn.Model;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeartsTest {
    static List<Card> cards(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> Card.PACK.stream()
                        .filter(card -> card.toString().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** Seat 0 is to lead. */
    static Hearts holding(List<List<Card>> hands) {
        Piles<Card> piles = Piles.shuffled(hands.stream().flatMap(List::stream).toList(), hands.size(), new Dice(1));
        for (int seat = 0; seat < hands.size(); seat++) {
            for (Card card : hands.get(seat)) {
                piles = piles.move(card, Pile.STOCK, Pile.hand(seat));
            }
        }
        return new Hearts(piles, 0);
    }

    private static List<List<Card>> hands(Hearts game) {
        return IntStream.range(0, game.seats())
                .mapToObj(seat -> game.cards().in(Pile.hand(seat)))
                .toList();
    }

    private static Hearts after(Hearts start, List<Card> played) {
        Hearts game = start;
        for (Card card : played) {
            assertThat(game.turn().moves()).contains(card);
            game = game.play(card);
        }
        return game;
    }

    @Test
    void theRulesPassTheChecker() {
        Checker.checkTabletop(Hearts.deal(3, new Dice(1)), 10, 1);
        Checker.checkTabletop(Hearts.deal(4, new Dice(2)), 10, 1);
    }

    @Test
    void suitMustBeFollowedAndTheHighestOfItTakesThePenalties() {
        Hearts start = holding(List.of(cards("9C 7H"), cards("KC QS"), cards("7D AH")));
        assertThat(after(start, cards("9C")).turn().moves()).isEqualTo(cards("KC"));
        assertThat(after(start, cards("9C KC AH")).turn().seat()).isEqualTo(1);
        assertThat(after(start, cards("9C KC AH QS 7D 7H")).turn().payoffs()).containsExactly(0, -10, 0);
    }

    /** A guess is possible if the cards so far could have been played from the deal that it implies. */
    @Test
    void everyGuessFitsTheCardsThatWerePlayed() {
        for (int seed = 0; seed < 20; seed++) {
            Dice dice = new Dice(seed);
            Strategy<Hearts, Card> random = Strategy.random(seed);
            Hearts game = Hearts.deal(3 + seed % 2, dice);
            List<Card> played = new ArrayList<>();
            List<Integer> seats = new ArrayList<>();
            while (!game.turn().isOver()) {
                Hearts guess = game.guess(0, dice);
                List<List<Card>> dealt = new ArrayList<>();
                hands(guess).forEach(hand -> dealt.add(new ArrayList<>(hand)));
                for (int i = 0; i < played.size(); i++) {
                    dealt.get(seats.get(i)).add(played.get(i));
                }
                assertThat(hands(after(holding(dealt), played))).isEqualTo(hands(guess));
                assertThat(hands(guess).get(0)).isEqualTo(hands(game).get(0));
                assertThat(dealt.stream().flatMap(List::stream))
                        .containsExactlyInAnyOrderElementsOf(Card.PACK.subList(32 % game.seats(), 32));
                seats.add(game.turn().seat());
                played.add(random.choose(game));
                game = game.play(played.get(played.size() - 1));
            }
        }
    }

    @Test
    void thePlannerDoesNotPeek() {
        Hearts game = Hearts.deal(4, new Dice(1));
        Hearts other = game.guess(0, new Dice(2));
        assertThat(other).isNotEqualTo(game);
        assertThat(Planner.<Hearts, Card>monteCarlo(3).analyze(other, Limits.nodes(2_000)))
                .isEqualTo(Planner.<Hearts, Card>monteCarlo(3).analyze(game, Limits.nodes(2_000)));
    }

    @Test
    void theModelBeatsRandomPlay() {
        Strategy<Hearts, Card> learnt = Model.strategy(Learnt.model(), Limits.nodes(100), 1);
        assertThat(Arena.dealt((Dice dice) -> Hearts.deal(4, dice))
                        .play(learnt, Strategy.random(1), 400, 1)
                        .leadAtLeast())
                .isGreaterThan(1);
    }

    @Test
    void aPersonSeesTheirOwnHandAndNoOtherCard() {
        Round<Hearts, Card> round = Round.dealt(dice -> Hearts.deal(3, dice), 1);
        StringWriter screen = new StringWriter();
        new TerminalRound<>(round)
                .withComputer(1, Strategy.random(1))
                .withComputer(2, Strategy.random(2))
                .withView(new HeartsView())
                .play(new StringReader(""), screen);
        assertThat(Card.PACK.stream().filter(card -> screen.toString().contains(" " + card)))
                .containsExactlyElementsOf(hands(round.state()).get(0));
    }
}
