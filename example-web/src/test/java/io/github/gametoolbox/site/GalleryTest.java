package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.gallery.breakthrough.BreakthroughPage;
import io.github.gametoolbox.gallery.cards.HeartsPage;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersPage;
import io.github.gametoolbox.gallery.checkers.Move;
import io.github.gametoolbox.gallery.dots.DotsPage;
import io.github.gametoolbox.gallery.gin.GinPage;
import io.github.gametoolbox.gallery.gomoku.GomokuPage;
import io.github.gametoolbox.gallery.hex.HexPage;
import io.github.gametoolbox.gallery.losalamos.LosAlamosPage;
import io.github.gametoolbox.gallery.morris.MorrisPage;
import io.github.gametoolbox.gallery.pig.Pig;
import io.github.gametoolbox.gallery.pig.PigPage;
import io.github.gametoolbox.gallery.reversi.Reversi;
import io.github.gametoolbox.gallery.reversi.ReversiPage;
import io.github.gametoolbox.gallery.sokoban.Push;
import io.github.gametoolbox.gallery.sokoban.Sokoban;
import io.github.gametoolbox.gallery.sokoban.SokobanPage;
import io.github.gametoolbox.web.PageOnJvm;
import io.github.gametoolbox.web.WebGame;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;

/** The games that have the plain look. */
@EnabledIfSystemProperty(named = "browser.required", matches = "true")
class GalleryTest extends InChromium {
    private static final long SEED = 4711;

    @AfterEach
    void forget() {
        browser.executeScript("localStorage.clear()");
    }

    static Stream<Object> pages() {
        return Stream.of(
                new ReversiPage(),
                new GomokuPage(),
                new HexPage(),
                new CheckersPage(),
                new PigPage(),
                new MorrisPage(),
                new LosAlamosPage(),
                new DotsPage(),
                new HeartsPage(),
                new GinPage());
    }

    @ParameterizedTest
    @MethodSource("pages")
    <S, M> void theComputerAnswersAsOnTheJvmAndEveryGameHasVerdicts(Supplier<WebGame<S, M>> page) throws IOException {
        awaitVerdicts(playAsOnTheJvm(page.get(), 3));
    }

    @Test
    void theLearntPlayerPlaysAWholeRoundAsOnTheJvm() throws IOException {
        Widget game = playAsOnTheJvm(new BreakthroughPage().get(), Integer.MAX_VALUE);
        game.awaitStatus("Score");
        game.find(".new-round").click();
        game.awaitStatus("Your turn");
        assertThat(game.labels()).startsWith("h1: the computer’s pawn").endsWith("a8: your pawn");
        awaitVerdicts(game);
    }

    @Test
    void aChainOfJumpsIsClickedStepByStepAndCanBePutDown() throws IOException {
        Round<Checkers, Move> round = reach(
                Round.of(Checkers.START),
                state -> state.moves().get(0).captured().size() == 2);
        String[] path = round.turn().moves().get(0).toString().split("x", -1);
        Widget game = openStored("toolbox-checkers", round.save());
        game.awaitStatus("Your turn");
        List<String> pieces = game.offered();
        game.click(path[0], path[1]);
        assertThat(game.offered()).contains(path[2]).doesNotContain(path[0]);
        assertThat(game.labels()).contains(path[1] + ": free: selected");
        assertThat(game.caption()).isEqualTo("A capture is forced.");
        assertThat(game.find(".remark").getText()).startsWith("The move goes on");
        type(Keys.ESCAPE);
        assertThat(game.offered()).isEqualTo(pieces);

        browser.executeScript("hold()");
        game.click(path);
        game.awaitStatus("You played " + String.join(" to ", path));
        assertThat(game.read(".last", "e.ariaLabel.split(':')[0]")).containsExactlyInAnyOrder(path);
    }

    @Test
    void theBoardTurnsRoundWithTheSides() throws IOException {
        Widget game = openStored("toolbox-checkers", null).start();
        assertThat(game.labels()).startsWith("a8: free", "b8: the computer’s man");
        game.find(".new-round").click();
        game.awaitStatus("Your turn");
        assertThat(game.labels())
                .startsWith("h1: free", "g1: the computer’s man")
                .endsWith("b8: your man", "a8: free");
    }

    @Test
    void aPassIsAButtonThatGoesAgain() throws IOException {
        Round<Reversi, Integer> round = reach(
                Round.of(Reversi.START),
                state -> state.moves().contains(Reversi.PASS) && Long.bitCount(state.empty()) > 20);
        Widget game = openStored("toolbox-reversi", round.save());
        game.awaitStatus("Your turn");
        assertThat(game.offered()).containsExactly("Pass");
        game.find(".two-people").click();
        game.awaitStatus("Black’s turn");
        game.click("Pass");
        game.awaitStatus("White’s turn");
        assertThat(game.caption()).startsWith("Black had no move, and passed.");
        assertThat(game.read(".action", "e.tagName")).isEmpty();
        assertThat(game.read(":focus", "e.classList[0]")).containsExactly("move");
    }

    @Test
    void pigIsPlayedWithEnterAndUndoDoesNotRollAnew() throws IOException {
        Widget game = openStored("toolbox-pig", null).start();
        Pig.Move face = Round.of(Pig.to(100), SEED).play(Pig.Move.ROLL).moves().get(1);
        int pips = List.of(Pig.Move.values()).indexOf(face) - 1;
        for (int time = 0; time < 2; time++) {
            browser.executeScript("hold()");
            type(Keys.ENTER);
            game.awaitStatus("You played Roll. You rolled a " + pips);
            game.run("root.querySelector('.undo').click()", "");
            game.awaitStatus("You open");
        }
    }

    @Test
    void sokobanHintsAtASolutionAndGoesOnToTheNextLevel() throws IOException {
        PageOnJvm<Sokoban, Push> sokoban = new PageOnJvm<>(new SokobanPage().get());
        Widget game = openStored(sokoban.tag(), null);
        game.awaitStatus("Round 1. Your turn.");
        game.find(".play").click();
        game.find(".switch").click();
        Sokoban state = sokoban.session(SEED).current().state();
        List<Push> pushes = Puzzles.shortest(state, Limits.none()).moves();
        for (int left = pushes.size(); left > 0; left--) {
            String advice = "proven win in at most " + left;
            Widget.await(advice, () -> game.find(".advice").getText().endsWith(advice));
            assertThat(game.badges()).as("A badge would hide the box").isEmpty();
            game.press(sokoban.targets(state, pushes.get(pushes.size() - left)));
        }
        game.awaitStatus("You win! Score: won 1, lost 0.");
        assertThat(game.labels()).contains("e4: box on goal", "a1: wall");
        assertThat(game.find(".two-people").isDisplayed()).isFalse();

        game.find(".new-round").click();
        game.awaitStatus("Round 2");
        assertThat(game.labels()).hasSize(7 * 6);
        game.click("c4", "b4");
        Widget.await(
                "the save",
                () -> stored(sokoban.tag()).contains("round 2")
                        && stored(sokoban.tag()).contains("moves 1"));
        openStored(sokoban.tag(), null).awaitStatus("You played c4 to b4");
    }

    @Test
    void aGamesTextStaysText() throws IOException {
        // Puts markup in each place that a game fills with words.
        Widget game = open("""
                <script>
                  Object.assign(customElements.get("toolbox-pig").game, { title: "<u>1", rules: "<u>2", levels: ["<u>3"] });
                  const marked = text => text.replace('"caption":"', '"caption":"<u>4').replaceAll('["Roll"', '["<u>5"').replace("+0", "<u>6");
                  Object.defineProperty(Worker.prototype, "onmessage", { set(take) {
                    this.addEventListener("message", ({ data }) => take({ data: JSON.parse(marked(JSON.stringify(data))) }));
                  } });
                </script><toolbox-pig init-intro=false></toolbox-pig>""").get(0);
        game.awaitStatus("You open");
        assertThat(game.read("u", "e.tagName")).isEmpty();
        assertThat(game.read(".card", "e.textContent").get(0)).contains("<u>1", "<u>2", "<u>3", "<u>4", "<u>5", "<u>6");
    }

    /** The stored text holds every move and roll, so it shows that the browser played as the JVM does. */
    private <S, M> Widget playAsOnTheJvm(WebGame<S, M> game, int ownMoves) throws IOException {
        PageOnJvm<S, M> page = new PageOnJvm<>(game);
        Widget widget = openStored(page.tag(), null).start();
        Session<S, M> session = page.session(SEED);
        for (int own = 0;
                session.isComputersTurn()
                        || (own < ownMoves && !session.current().turn().isOver()); ) {
            if (session.isComputersTurn()) {
                session.play(session.computersMove());
            } else {
                List<M> legal = session.current().turn().moves();
                M move = legal.get(own++ % legal.size());
                awaitStored(page.tag(), session);
                widget.press(page.targets(session.current().state(), move));
                session.play(move);
            }
        }
        awaitStored(page.tag(), session);
        return widget;
    }

    private static void awaitVerdicts(Widget game) {
        game.find(".switch").click();
        Widget.await(
                "verdicts",
                () -> !game.read(".verdict:not([hidden]), .best", "e.tagName").isEmpty());
    }

    /** Plays seeded random games until the first seat is to move in such a position. */
    private static <S extends GameState<S, M>, M> Round<S, M> reach(Round<S, M> start, Predicate<S> wanted) {
        Player<S, M> random = Player.random(1);
        Round<S, M> round = start;
        while (round.turn().isOver() || round.turn().seat() != 0 || !wanted.test(round.state())) {
            round = round.turn().isOver() ? start : round.play(random.choose(round.state()));
        }
        return round;
    }

    private Widget openStored(String tag, String save) throws IOException {
        if (save != null) {
            open("");
            browser.executeScript("localStorage[arguments[0]] = arguments[1]", key(tag), save);
        }
        return open("<" + tag + " init-intro=false init-save=test init-seed=" + SEED + "></" + tag + ">")
                .get(0);
    }

    private static void awaitStored(String tag, Session<?, ?> session) {
        String save = session.save();
        Widget.await(save, () -> !session.canUndo() || stored(tag).equals(save));
    }

    private static String stored(String tag) {
        return String.valueOf(browser.executeScript("return localStorage[arguments[0]]", key(tag)));
    }

    private static String key(String tag) {
        return "game-toolbox/" + tag + "/test";
    }
}
