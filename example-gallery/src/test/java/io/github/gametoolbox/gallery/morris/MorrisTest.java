package io.github.gametoolbox.gallery.morris;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MorrisTest {

    private static int men(String points) {
        return Arrays.stream(points.split(" ", -1))
                .mapToInt(point -> 1 << Morris.POINTS.indexOf(point))
                .sum();
    }

    private static Morris sliding(String own, String other) {
        return new Morris(men(own), men(other), Side.FIRST, 18, false, 0);
    }

    private static Morris after(Morris game, String move) {
        return game.play(game.moves().stream()
                .filter(each -> each.toString().equals(move))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void itKeepsTheContract() {
        Checker.check(Morris.START);
    }

    @Test
    void aMillTakesAManThatIsInNoMillUnlessAllAre() {
        assertThat(after(sliding("a7 d7 g4 b2", "c5 d5 e5 a1"), "g4-g7").moves())
                .map(String::valueOf)
                .containsExactly("xa1");
        Morris last = after(sliding("a7 d7 g4 b2", "c5 d5 e5"), "g4-g7");
        assertThat(last.moves()).hasSize(3);
        assertThat(after(last, "xd5").outcome()).isEqualTo(Outcome.win(Side.FIRST));
    }

    @Test
    void menSlideAlongLinesAndThreeFly() {
        assertThat(sliding("a7 d7 g7 d6", "a4 g4 b6").moves())
                .map(String::valueOf)
                .containsExactly("d6-f6", "d6-d5");
        assertThat(sliding("a7 d7 g7", "a4 g4 b6").moves()).hasSize(3 * 18);
        assertThat(sliding("a7 d7 g7 d6", "a4 g4 b6 f6 d5").outcome()).isEqualTo(Outcome.win(Side.SECOND));
    }
}
