package io.github.gametoolbox.gallery.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class Twenty48ViewTest {
    @Test
    void aSlideMayBeSpelledOut() {
        List<Move> slides = List.of(Slide.values());

        assertThat(Stream.of("l", "left", "Right", "UP", "down")
                        .map(text -> new Twenty48View().parse(Twenty48.START, slides, text)))
                .containsExactly(Slide.LEFT, Slide.LEFT, Slide.RIGHT, Slide.UP, Slide.DOWN);
    }
}
