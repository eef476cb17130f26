package io.github.gametoolbox.gallery.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import io.github.gametoolbox.gallery.twenty48.Move.Tile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class Twenty48ViewTest {
    @Test
    void aSlideMayBeSpelledOut() {
        List<Move> slides = List.of(Slide.values());

        assertThat(Stream.of("l", "left", "Right", "UP", "down")
                        .map(text -> new Twenty48View().parse(Scored.START, slides, text)))
                .containsExactly(Slide.LEFT, Slide.LEFT, Slide.RIGHT, Slide.UP, Slide.DOWN);
    }

    @Test
    void mergedTilesScoreAndNewOnesDoNot() {
        Scored twoFours = Scored.START.play(new Tile(0, 2)).play(new Tile(1, 2));
        Scored merged = twoFours.play(Slide.LEFT).play(new Tile(4, 1));
        Scored again = merged.play(Slide.LEFT).play(new Tile(5, 1)).play(Slide.RIGHT);

        assertThat(List.of(twoFours.score(), merged.score(), again.score())).containsExactly(0, 8, 12);
        assertThat(new Twenty48View().draw(again, 0, false)).endsWith("Score: 12");
    }

    @Test
    void aGameSavedWithoutItsScoreLoadsWithIt() {
        Round<Twenty48, Move> plain = Round.of(Twenty48.START, 1);
        for (int slide = 0; slide < 20; slide++) {
            plain = plain.play(plain.turn().moves().get(0));
        }
        Scored loaded = Round.of(Scored.START, 2).load(plain.save()).state();

        assertThat(loaded.game()).isEqualTo(plain.state());
        assertThat(loaded.score()).isPositive();
    }
}
