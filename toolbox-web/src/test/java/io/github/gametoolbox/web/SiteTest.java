package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.grid.GridPosition;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the build refuses, before it runs TeaVM. */
public class SiteTest {
    private static final GridPosition LEFT = new GridPosition(0, 0);

    @TempDir
    Path folder;

    public static final class Nim implements Supplier<WebGame<?, ?>> {
        @Override
        public WebGame<?, ?> get() {
            return Games.nim();
        }
    }

    public static final class LacksAFile implements Supplier<WebGame<?, ?>> {
        @Override
        public WebGame<?, ?> get() {
            return Games.nim().withResource("/model.bin");
        }
    }

    record HiddenCard(int card) implements TabletopState<HiddenCard, String> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<String> turn() {
            return Turn.of(0, List.of("wait"));
        }

        @Override
        public HiddenCard play(String move) {
            return this;
        }

        @Override
        public HiddenCard guess(int seat, Dice dice) {
            return new HiddenCard(dice.nextInt(52));
        }
    }

    @Test
    void wrongArgumentsAreNamedAndNothingIsWritten() {
        String page = folder.resolve("index.html").toString();
        assertThatThrownBy(() -> build(page)).hasMessageContaining("a class for each game");
        assertThatThrownBy(() -> build(page, "Nim")).hasMessageContaining("There is no class Nim");
        assertThatThrownBy(() -> build(page, "java.lang.Object")).hasMessageContaining("implements Supplier<WebGame");
        assertThatThrownBy(() -> build(page, Nim.class.getName(), Nim.class.getName()))
                .hasMessageContaining("Two games have the tag a-nim");
        assertThatThrownBy(() -> build(page, LacksAFile.class.getName()))
                .hasMessageContaining("needs the resource /model.bin");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void clicksThatCannotTellMovesApartAreRefused() {
        assertThatThrownBy(() -> Games.rehearse(Games.nim((nim, taken) -> Clicks.on(LEFT))))
                .hasMessageStartingWith("The clicks of 1 are the same as those of 2.");
        assertThatThrownBy(() ->
                        Games.rehearse(Games.nim((nim, taken) -> taken == 1 ? Clicks.on(LEFT, LEFT) : Clicks.on(LEFT))))
                .hasMessageStartingWith("The clicks of 2 are the beginning of those of 1.");
        assertThatThrownBy(() -> Games.rehearse(Games.nim((nim, taken) -> Clicks.on(new GridPosition(1 + taken, 0)))))
                .hasMessageContainingAll("The move 2", "no place of the scene");
    }

    /** Each step up may also be a fall to the bottom. Only the top step has two moves for one click. */
    record Stairs(int step, Side turn) implements GameState<Stairs, String> {
        @Override
        public List<String> moves() {
            return step < 14 ? List.of("up", "fall") : List.of("up", "ring", "fall");
        }

        @Override
        public Stairs play(String move) {
            return new Stairs(move.equals("fall") ? 0 : step + 1, turn.other());
        }

        @Override
        public Outcome outcome() {
            return step == 15 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    @Test
    void aClashThatRandomPlayWouldMissIsFound() {
        assertThatThrownBy(() -> Games.rehearse(WebGame.of(
                        "a-stair",
                        new Stairs(0, Side.FIRST),
                        stairs -> Games.ROW,
                        (stairs, move) -> move.equals("fall") ? Clicks.button("Fall") : Clicks.on(LEFT))))
                .hasMessageStartingWith("The clicks of up are the same as those of ring.");
    }

    @Test
    void aPageThatMeetsAClashAsksWhichMoveIsMeant() {
        assertThat(new Referee<>(Games.nim((nim, taken) -> Clicks.on(LEFT)), 1)
                        .view()
                        .toString())
                .containsSubsequence("\"moves\"", "\"targets\":[0,\"1\"]", "\"targets\":[0,\"2\"]");
        assertThat(new Referee<>(Games.nim((nim, taken) -> taken == 1 ? Clicks.on(LEFT, LEFT) : Clicks.on(LEFT)), 1)
                        .view()
                        .toString())
                .containsSubsequence("\"moves\"", "\"targets\":[0,0]", "\"targets\":[0,\"2\"]");
    }

    @Test
    void seatsThatDoNotFitAreRefused() {
        assertThatThrownBy(() -> Games.rehearse(Games.race(7))).hasMessageContaining("the game has 7");
        assertThatThrownBy(() -> Games.rehearse(Games.race(3).withSeat("Fox", 0xff8800)))
                .hasMessageContaining("withSeat names 1 seats, but the game has 3");
    }

    @Test
    void aSceneThatDrawsAMadeUpSecretIsRefused() {
        assertThatThrownBy(() -> Games.rehearse(WebGame.tabletop(
                        "a-card",
                        new HiddenCard(0),
                        card -> Games.ROW.withCaption("" + card.card()),
                        (card, move) -> Clicks.button(move))))
                .hasMessageContainingAll("seat 0", "cannot see");
    }

    @Test
    void aPictureThatNoBrowserWouldShowIsRefused() throws Exception {
        Files.writeString(
                folder.resolve("good.svg"),
                "\uFEFF<?xml version='1.0'?><!-- Mine -->\r\n<!DOCTYPE svg SYSTEM 'svg.dtd'><svg xmlns='http://www.w3.org/2000/svg'/>");
        Files.write(folder.resolve("good.png"), new byte[] {(byte) 0x89, 'P', 'N', 'G'});
        Files.writeString(folder.resolve("bare.svg"), "<svg/>");
        Files.writeString(folder.resolve("photo.png"), "JFIF");
        Files.write(folder.resolve("huge.png"), new byte[1_000_001]);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            assertThat(Pictures.packed(List.of("good.svg", "good.png"), loader).toString())
                    .contains("data:image/svg+xml;base64,", "data:image/png;base64,");
            Map.of(
                            "bare.svg",
                            "xmlns",
                            "photo.png",
                            "neither a PNG nor an SVG",
                            "huge.png",
                            "1 MB",
                            "none.svg",
                            "class path")
                    .forEach((name, cause) -> assertThatThrownBy(() -> Pictures.packed(List.of(name), loader))
                            .hasMessageContainingAll(name, cause));
        }
    }

    @Test
    void badNamesAreRefusedAtOnce() {
        assertThatThrownBy(() -> WebGame.tabletop(
                        "Card", new HiddenCard(0), card -> Games.ROW, (card, move) -> Clicks.button(move)))
                .hasMessageContainingAll("hyphen", "\"Card\"");
        assertThatThrownBy(() -> Games.nim().withLevel("easy", seed -> nim -> 1).withLevel("easy", seed -> nim -> 1))
                .hasMessageContaining("a name of its own");
    }

    @Test
    void aChangedGameLeavesTheFirstAsItWasAndItsTextIsEscaped() {
        WebGame<Games.Nim, Integer> plain = Games.nim();
        assertThat(Games.rehearse(plain.withTitle("\"é\\\n").withLevel("only", seed -> nim -> 1))
                        .toString())
                .contains("\"title\":\"\\\"\\u00e9\\\\\\n\"", "\"levels\":[\"only\"]");
        assertThat(Games.rehearse(plain).toString())
                .contains("\"title\":\"a-nim\"", "\"levels\":[\"beginner\",\"easy\",\"medium\",\"hard\"]");
    }

    @Test
    void thePageShowsTitleAndRulesAsText() throws Exception {
        WebGame<?, ?> game = Games.nim().withTitle("</title>").withRules("<b> & 100%s");
        assertThat(Site.page(List.of(game), "my game.js", getClass().getClassLoader()))
                .contains("<title>&lt;/title></title>", "<p>&lt;b> &amp; 100%s</p>", "src=\"my%20game.js\"");
    }

    private static void build(String... args) throws Exception {
        Site.main(args);
    }
}
