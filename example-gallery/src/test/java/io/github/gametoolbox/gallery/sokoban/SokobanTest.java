package io.github.gametoolbox.gallery.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SokobanTest {
    private static final String PLAIN = """
              ####
            ###  #
            #@$ .#
            # *  ##
            #######
            """;

    private final List<Sokoban> own = Levels.parse(Main.OWN_LEVELS);

    @Test
    void theOwnLevelsGetHarderAndTheBoundChangesNoLength() {
        assertThat(own)
                .extracting(
                        level -> Puzzles.shortest(level, Limits.none()).moves().size())
                .containsExactly(2, 7, 12, 17);
        assertThat(own)
                .extracting(level -> Puzzles.shortest(level, new PushesNeeded(level), Limits.none())
                        .moves()
                        .size())
                .containsExactly(2, 7, 12, 17);
        Checker.checkTabletop(own.get(1));
    }

    @Test
    void aFileAsPeopleShareItReadsLikeACleanOne() {
        Sokoban clean = Levels.parse(PLAIN).get(0);
        String shared = "\uFEFFMy levels\n####################\n\n# Level 1\n" + PLAIN.replace(' ', '-')
                + "Title: One\nAuthor: a@b.c\n\n; 2\n" + PLAIN.replace(' ', '_') + "### The third ###\n"
                + PLAIN.replace("##\n", "##  ; a note\n").stripTrailing();
        for (String lineEnd : List.of("\n", "\r\n", "\r", " \n")) {
            assertThat(Levels.parse(shared.replace("\n", lineEnd))).containsExactly(clean, clean, clean);
        }
        assertThat(Levels.parse(clean.toString())).containsExactly(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @$ . | @$x.  | Line 5: "x" is none of the symbols
            @$ . | @$\t. | Line 5: A tab
            @$ . | @$@.  | Line 5: The level needs one worker (@), but has 2
            @$ . | -$ .  | Line 3: The level needs one worker (@), but has 0
            @$ . | @$$.  | Line 3: The level needs a goal for each box, but has 3 boxes ($) and 2 goals
            .#   | .-    | Line 3: The worker can walk out
            """)
    void aBadLevelIsNamedByItsLine(String part, String mistake, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Levels.parse("Title\n\n" + PLAIN.replace(part, mistake)))
                .withMessageStartingWith(message);
    }

    @Test
    void aTextWithoutLevelsOrWithAHugeOneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Levels.parse("milk\n####\n"))
                .withMessageContaining("no level");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Levels.parse("#".repeat(101) + "\n#@$.#\n#####"))
                .withMessageContaining("Line 1: The level is more than 100");
    }

    @Test
    void aPersonGetsHintsAndIsToldWhatIsWrong() {
        Sokoban level = own.get(0);
        StringWriter screen = new StringWriter();
        new TerminalRound<>(Round.of(level, 0))
                .withView(new SokobanView(level.tiles))
                .withSolutions(game -> Puzzles.shortest(game, Limits.none()))
                .play(new StringReader("d3\nb2 up\nd3 UP\nh\nd2 down\nundo\nd3r\nh\ne3 d\n"), screen);
        assertThat(screen.toString())
                .containsSubsequence(
                        "up, down, left or right",
                        "no box on b2",
                        "no solution from here",
                        "cannot get behind it",
                        "e3 down: solves it in 1 move",
                        "Solved!");
    }
}
