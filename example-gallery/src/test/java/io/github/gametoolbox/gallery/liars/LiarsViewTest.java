package io.github.gametoolbox.gallery.liars;

import static io.github.gametoolbox.gallery.liars.LiarsDiceTest.rolled;
import static io.github.gametoolbox.gallery.liars.Move.LIAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.gallery.liars.Move.Bid;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LiarsViewTest {
    private final LiarsView view = new LiarsView();
    private final LiarsDice raised = rolled(2, 6).play(new Bid(1, 2)).play(new Bid(1, 4));

    private Move parse(LiarsDice game, String text) {
        return view.parse(game, game.turn().moves(), text);
    }

    private void assertRefused(LiarsDice game, String text, String reason) {
        assertThatIllegalArgumentException().isThrownBy(() -> parse(game, text)).withMessageContaining(reason);
    }

    @Test
    void aMoveMayBeTypedInManyWays() {
        assertThat(Stream.of("2x6", "2 X 6", "2 6", "26", "two 6s", "2 6's", "Two sixes")
                        .map(text -> parse(raised, text)))
                .containsOnly(new Bid(2, 6));
        assertThat(Stream.of("l", "Liar!", "call").map(text -> parse(raised, text)))
                .containsOnly(LIAR);
    }

    @Test
    void aRefusalSaysWhy() {
        assertRefused(rolled(2, 6), "liar", "Nobody has bid");
        assertRefused(raised, "1x4", "more than one four");
        assertRefused(raised, "3x4", "two dice");
        assertRefused(raised, "1x7", "from 1 to 6");
        assertRefused(raised, "five", "Type a bid as");
    }

    @Test
    void theComputersCupIsLiftedOnlyAtTheEnd() {
        StringWriter screen = new StringWriter();
        new TerminalRound<>(Round.of(rolled(2, 6), 1))
                .withComputer(1, game -> new Bid(2, 2))
                .withView(view)
                .play(new StringReader("one two\nliar\n"), screen);

        assertThat(screen.toString())
                .containsSubsequence(
                        "The computer bids two twos.",
                        "Your die: [2]   The computer's: [?]",
                        "Bids: you 1x2, computer 2x2",
                        "2x3 to 2x6, or liar",
                        "Your die: [2]   The computer's: [6]",
                        "The bid was two twos, and there are two. The computer wins.");
    }
}
