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
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    void everyWayToShortenALevelReadsLikeThePlainOne() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Sokoban level = i % 5 < own.size()
                    ? own.get(i % 5)
                    : Levels.parse("######\n#+$* #\n######").get(0);
            String text = level.toString().replace(' ', "-_".charAt(random.nextInt(2)));
            for (String pair : List.of("@p", "+P", "$b", "*B", "\n|")) {
                text = random.nextBoolean() ? text.replace(pair.charAt(0), pair.charAt(1)) : text;
            }
            text = Pattern.compile("(.+?)\\1+").matcher(text).replaceAll(run -> {
                String part = run.group(1).length() == 1 ? run.group(1) : "(" + run.group(1) + ")";
                String shortened = run.group().length() / run.group(1).length() + part;
                return Matcher.quoteReplacement(random.nextBoolean() ? shortened : run.group());
            });
            assertThat(Levels.parse(":: #@$.#\n#1.\n" + text + "\nSolution\n3r2(dL)*\n\n#2\n" + text))
                    .as(text)
                    .containsExactly(level, level);
        }
        assertThat(Levels.parse("2(2(2#)#)|#pb.6#|10#")).isEqualTo(Levels.parse("##########\n#@$.######\n##########"));
    }

    @Test
    void anEmptyRowStaysInItsLevelAndARulePartsTwo() {
        assertThat(Levels.parse("# # #\n-\n" + PLAIN + "_\n * *").get(0).tiles.height())
                .isEqualTo(9);
        Sokoban clean = Levels.parse(PLAIN).get(0);
        assertThat(Levels.parse("-----\n" + PLAIN + "-----\n" + PLAIN + "-".repeat(120)))
                .containsExactly(clean, clean);
    }

    @Test
    void boxesOnGoalsCanCloseALevelAndStayOnTheBoard() {
        Sokoban level = Levels.parse("##*###\n* @$.#\n######").get(0);
        assertThat(level.turn().moves()).hasToString("[3,1 RIGHT]");
    }

    @Test
    void aLevelThatStartsSolvedNeedsARoundTrip() {
        Sokoban level = Levels.parse("7#|#5-#|#-pB2-#|#5-#|7#").get(0);
        assertThat(Puzzles.shortest(level, new PushesNeeded(level), Limits.none())
                        .moves())
                .hasSize(2);
    }

    @Test
    void aBoxInACornerIsImpossibleAtOnce() {
        Sokoban level = Levels.parse("7#|#b3-.#|#-pb-.#|#5-#|7#").get(0);
        assertThat(Puzzles.shortest(level, new PushesNeeded(level), Limits.nodes(1)))
                .hasToString("impossible");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            5#|#pb.#|5(#          = A "(" has no ")"
            5#|#pb.#|5#)          = A ")" has no "("
            5#|#pb.#|#5           = A number has nothing to repeat
            5#|#pb.#|0#           = A number cannot start with 0
            5#|#pb.#|5x           = "x" is none of the symbols
            5#|#2p.#|5#           = The level needs one worker
            5#|#pb.#|99(5#|)      = The level is more than 100
            2#pb.99999999999#     = The level is more than 100
            2#pb.999(999(999(#))) = The level is more than 100
            """)
    void aBadLevelKeepsItsNumberAndSpoilsNoOther(String bad, String message) {
        List<Board> boards = Levels.find("Title\n\n" + bad + "\n\n" + PLAIN);
        assertThat(boards).hasSize(2);
        assertThat(boards.get(1).level()).isEqualTo(Levels.parse(PLAIN).get(0));
        assertThatIllegalArgumentException()
                .isThrownBy(boards.get(0)::level)
                .withMessageStartingWith("Line 3: " + message);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            UTF-16LE, '',              UTF-16
            UTF-16,   '',              UTF-16
            UTF-32,   '',              UTF-32
            UTF-8,    '{\\rtf1',       RTF
            UTF-8,    <SokobanLevels>, SLC
            """)
    void aFileInAnotherFormIsNamed(Charset charset, String start, String name) {
        String text = new String((start + PLAIN).getBytes(charset), StandardCharsets.UTF_8);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Main.requirePlain(text))
                .withMessageContaining(name);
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
