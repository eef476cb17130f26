package io.github.gametoolbox.gallery.cards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.gallery.cards.Card.Suit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeartsViewTest {
    private static final Card JACK = new Card(Suit.CLUBS, 11);

    /** Seat 2 has led the seven of clubs, and seat 0 holds JC and QS. */
    private final Hearts game = new Hearts(
                    HeartsTest.holding(List.of(
                                    HeartsTest.cards("JC QS"), HeartsTest.cards("9H 10H"), HeartsTest.cards("7C AH")))
                            .cards(),
                    2)
            .play(new Card(Suit.CLUBS, 7));

    private Card parse(String text) {
        return new HeartsView().parse(game, game.turn().moves(), text);
    }

    @Test
    void aCardIsReadInEitherCase() {
        assertThat(List.of(parse("JC"), parse("jc"))).containsOnly(JACK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            qs  | You must follow suit: 7C was led, and you hold JC.
            10H | 10H is not in your hand.
            2C  | is not a card.
            """)
    void anIllegalCardIsExplained(String text, String reason) {
        assertThatIllegalArgumentException().isThrownBy(() -> parse(text)).withMessageContaining(reason);
    }
}
