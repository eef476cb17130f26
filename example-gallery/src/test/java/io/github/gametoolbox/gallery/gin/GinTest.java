package io.github.gametoolbox.gallery.gin;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.gallery.gin.Move.Discard;
import io.github.gametoolbox.gallery.gin.Move.Draw;
import io.github.gametoolbox.learn.Model;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GinTest {
    private static List<Card> cards(String names) {
        return Arrays.stream(names.split(" +"))
                .map(name -> Card.PACK.stream()
                        .filter(card -> card.toString().equals(name))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** Seat 0 has just taken the king of spades. */
    private static Gin game(String own, String other) {
        Piles<Card> piles =
                Piles.shuffled(Card.PACK, 2, new Dice(1)).move(cards("KS").get(0), STOCK, Gin.UPCARD);
        for (int seat = 0; seat < 2; seat++) {
            for (Card card : cards(seat == 0 ? own : other)) {
                piles = piles.move(card, STOCK, hand(seat));
            }
        }
        return new Gin(piles, 0, null, false).play(Draw.UPCARD);
    }

    @Test
    void theRulesPassTheChecker() {
        Checker.checkTabletop(Gin.deal(new Dice(1)), 5, 1);
    }

    private static boolean isMeld(List<Card> cards) {
        boolean isSet =
                cards.stream().allMatch(card -> card.rank() == cards.get(0).rank());
        boolean isRun = IntStream.range(0, cards.size())
                .allMatch(i -> cards.get(i)
                        .equals(new Card(cards.get(0).suit(), cards.get(0).rank() + i)));
        return cards.size() >= 3 && (isSet || isRun);
    }

    /** The first card is deadwood, or it melds with any of the subsets of the others. */
    private static int plainDeadwood(List<Card> sorted) {
        if (sorted.isEmpty()) {
            return 0;
        }
        int least = sorted.get(0).points() + plainDeadwood(sorted.subList(1, sorted.size()));
        for (int subset = 1; subset < 1 << sorted.size(); subset += 2) {
            int bits = subset;
            List<Card> meld = IntStream.range(0, sorted.size())
                    .filter(i -> (bits >> i & 1) != 0)
                    .mapToObj(sorted::get)
                    .toList();
            if (isMeld(meld)) {
                least = Math.min(
                        least,
                        plainDeadwood(sorted.stream()
                                .filter(card -> !meld.contains(card))
                                .toList()));
            }
        }
        return least;
    }

    @Test
    void theDeadwoodIsThatOfAPlainSearch() {
        List<Card> crowded = Card.PACK.stream()
                .filter(card -> card.rank() < 4 || card.rank() > 10)
                .toList();
        for (int seed = 0; seed < 100; seed++) {
            List<Card> dealt = Piles.shuffled(crowded, 1, new Dice(seed))
                    .draw(10, STOCK, hand(0))
                    .in(hand(0));
            Hand hand = Hand.of(dealt);
            assertThat(hand.deadwood()).isEqualTo(plainDeadwood(dealt));
            assertThat(hand.melds()).allMatch(GinTest::isMeld);
            assertThat(hand.melds().stream()
                                    .flatMap(List::stream)
                                    .mapToInt(Card::points)
                                    .sum()
                            + hand.deadwood())
                    .isEqualTo(dealt.stream().mapToInt(Card::points).sum());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AC 2C 3C 5D 6D 7D KC KD 4S QH | 9C 9D 9H AS 2H 3H JC JD 10S 8S | 40
            AC 2C 3C 5D 6D 7D KC KD 4S QH | 9C 9H 9S AS 2H 4C 5C 8D KH 8S  | 7
            AC 2C 3C 5D 6D 7D KC KD 4S QH | 9C 9H 9S AS 3H 4C 5C 8D KH 6C  | -25
            AC 2C 3C 5D 6D 7D KC KD KH QH | 9C 9H 9S AS 3H 4C 5C 8D 2S 6C  | 39
            """)
    void aKnockPaysTheDifferenceAfterLayingOffWithABonusForGinOrAnUndercut(String own, String other, int points) {
        Move knock = new Discard(cards("QH").get(0), true);
        assertThat(game(own, other).turn().moves()).contains(knock);
        assertThat(game(own, other).play(knock).turn().payoffs()).containsExactly(points, -points);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ks       | You have just taken KS
            knock ac | That leaves 19 points of deadwood.
            9c       | 9C is not in your hand.
            draw     | Name the card to discard
            """)
    void anIllegalDiscardIsExplained(String text, String reason) {
        Gin game = game("AC 2C 3C 5D 6D 7D KC KD 4S QH", "9C 9D 9H AS 2H 3H JC JD 10S 8S");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GinView().parse(game, game.turn().moves(), text))
                .withMessageContaining(reason);
    }

    @Test
    void aPersonSeesTheirOwnHandAndTheUpcardAndNoOtherCard() {
        StringWriter screen = new StringWriter();
        Main.game(1).play(new StringReader(""), screen);
        Piles<Card> dealt = Round.dealt(Gin::deal, 1).state().cards();
        assertThat(Card.PACK.stream().filter(card -> screen.toString().contains(card.toString())))
                .hasSize(11)
                .containsAll(dealt.in(hand(0)))
                .containsAll(dealt.in(Gin.UPCARD));
    }

    @Test
    void theModelBeatsRandomPlay() {
        Strategy<Gin, Move> learnt = Model.strategy(Learnt.model(), Limits.nodes(100), 1);
        assertThat(Arena.dealt(Gin::deal)
                        .play(learnt, Strategy.random(1), 40, 1)
                        .winRate())
                .isGreaterThan(0.9);
    }
}
