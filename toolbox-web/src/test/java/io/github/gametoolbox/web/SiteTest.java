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
import java.nio.file.Path;
import java.util.List;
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
        assertThatThrownBy(() -> Rehearsal.of(Games.nim((nim, taken) -> Clicks.on(LEFT))))
                .hasMessageStartingWith("The clicks of 1 are the same as those of 2.");
        assertThatThrownBy(() ->
                        Rehearsal.of(Games.nim((nim, taken) -> taken == 1 ? Clicks.on(LEFT, LEFT) : Clicks.on(LEFT))))
                .hasMessageStartingWith("The clicks of 2 are the beginning of those of 1.");
        assertThatThrownBy(() -> Rehearsal.of(Games.nim((nim, taken) -> Clicks.on(new GridPosition(1 + taken, 0)))))
                .hasMessageContainingAll("The move 2", "no cell of the scene");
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
        assertThatThrownBy(() -> Rehearsal.of(WebGame.of(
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
                .contains("\"moves\":[[0,\"1\"],[0,\"2\"]]");
        assertThat(new Referee<>(Games.nim((nim, taken) -> taken == 1 ? Clicks.on(LEFT, LEFT) : Clicks.on(LEFT)), 1)
                        .view()
                        .toString())
                .contains("\"moves\":[[0,0],[0,\"2\"]]");
    }

    @Test
    void secretsAndAThirdSeatAreRefused() {
        assertThatThrownBy(() -> Rehearsal.of(Games.race(3))).hasMessageContaining("the game has 3");
        assertThatThrownBy(() -> Rehearsal.of(WebGame.tabletop(
                        "a-card", new HiddenCard(0), card -> Games.ROW, (card, move) -> Clicks.button(move))))
                .hasMessageContaining("secrets");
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
        assertThat(Rehearsal.of(plain.withTitle("\"é\\\n").withLevel("only", seed -> nim -> 1))
                        .toString())
                .contains("\"title\":\"\\\"\\u00e9\\\\\\n\"", "\"levels\":[\"only\"]");
        assertThat(Rehearsal.of(plain).toString())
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
