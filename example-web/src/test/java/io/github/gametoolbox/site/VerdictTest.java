package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.connectfour.Advisor;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The badges on the moves. */
class VerdictTest extends InChromium {
    /** Lists each text that each column's badge ever shows. */
    private static final String WATCH = """
            window.shown = [...root.querySelectorAll(".verdict")].map(badge => {
              const texts = [];
              new MutationObserver(() => badge.hidden || texts.push(badge.textContent.trim()))
                .observe(badge, { subtree: true, childList: true });
              return texts;
            });""";

    private static final Advisor SOLVER = new Advisor(BoardSize.STANDARD);

    @Test
    void verdictsAreMarkedAsProvenOrEstimated() throws IOException {
        List<Widget> games = open(TIC_TAC_TOE + FOUR_IN_A_ROW);
        Widget small = games.get(0).start();
        small.find(".switch").click();
        small.press(0);
        Widget.await(
                "verdicts",
                () -> small.labels().get(4).contains("O")
                        && small.labels().get(1).contains("proven"));
        assertThat(small.read(".verdict:not([hidden])", "e.textContent.trim()"))
                .hasSize(7)
                .containsOnly("Draw");
        small.press(1);
        Widget.await("verdicts", () -> small.labels().get(3).contains("loss"));
        assertThat(small.labels()).contains("left: free: proven loss in 2", "bottom left: free: proven draw");
        small.find(".switch").click();
        assertThat(small.labels()).noneMatch(label -> label.contains("proven"));

        Widget large = games.get(1).start();
        // Too deep for the book, and too early for a quick proof.
        for (int column : List.of(3, 2, 4, 1)) {
            int pieces = large.pieces().size();
            large.press(column);
            large.awaitPieces(pieces + 2);
        }
        large.find(".switch").click();
        Widget.await("estimates", () -> large.labels().stream().anyMatch(label -> label.contains("estimated")));
        assertThat(large.labels()).hasSize(7).allMatch(label -> label.matches(".*: (estimated|proven) .*"));
        large.find(".new-round").click();
        Widget.await("round 2", () -> large.pieces().size() == 1);
    }

    /** In the last position the first pass already proves every column, but not how soon the game ends. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            44444156666222214 | Loss in 24, Loss in 22, Loss in 22, Loss in 22, Loss in 22, Loss in 22
            44744443233365373 | Win in 11, Win in 15, Win in 3, Win in 11, Win in 19
            41143716115167455 | Loss in 12, Loss in 2, Loss in 2, Loss in 2, Loss in 2, Loss in 2
            """)
    void everyBadgeOnTheWayToExactAgreesWithTheSolver(String moves, String badges) throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        game.run(WATCH, "");
        Staging.showVerdicts(game, moves, 20_000);
        List<ScoredMove<Integer>> solved = solve(moves);
        Widget.await(badges, () -> game.badges().equals(badges));

        for (ScoredMove<Integer> column : solved) {
            String kind = column.score().isWin() ? "Win" : "Loss";
            int plies = column.score().plies();
            List<String> proven = shown(column.move()).stream()
                    .dropWhile(text -> text.endsWith("est."))
                    .toList();
            assertThat(proven).endsWith(kind + " in " + plies).allSatisfy(text -> {
                if (!text.equals(kind + " in " + plies)) {
                    assertThat(text).startsWith(kind + " ≤ ");
                    assertThat(Integer.parseInt(text.replaceAll("\\D", ""))).isGreaterThanOrEqualTo(plies);
                }
            });
        }
    }

    @Test
    void aProofOutlastsAnAnalystThatCannotRepeatIt() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        // The analyst's answers, pass by pass, for the first two columns.
        browser.executeScript("""
                const estimate = margin => ({ kind: "estimate", exact: false, plies: 0, margin });
                const win = (plies, exact) => ({ kind: "win", exact, plies, margin: 0 });
                const passes = [
                  [estimate(1), win(23, false)], [win(9, true), win(21, false)], [win(11, false), win(25, false)]];
                const post = Worker.prototype.postMessage;
                Worker.prototype.postMessage = function (message) {
                  if (message.name !== "verdicts") return post.call(this, message);
                  const pass = passes.shift() ?? [estimate(2), estimate(3)];
                  const result = pass.map((verdict, move) => ({ ...verdict, name: String(move) }));
                  queueMicrotask(() => this.onmessage({ data: { result } }));
                };""");
        game.find(".switch").click();
        assertThat(game.badges()).isEqualTo("Win in 9, Win ≤ 21");
        game.find(".switch").click();
        assertThat(game.badges()).isEmpty();
        game.find(".switch").click();
        assertThat(game.badges()).isEqualTo("Win in 9, Win ≤ 21");

        game.press(3);
        Widget.await("the next position's verdicts", () -> game.badges().equals("+2 est., +3 est."));
    }

    @Test
    void withoutTimeAVerdictReadsAsABound() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        Staging.showVerdicts(game, "44444156666222214", 0);
        Widget.await("verdicts", () -> !game.badges().isEmpty());
        assertThat(game.badges()).endsWith("Loss ≤ 24").doesNotContain("Loss in 24");
        assertThat(game.labels().get(6)).endsWith("proven loss in at most 24");
        assertThat(game.badges()).contains("est.");
        assertThat(game.read(".move:has(.verdict:not([hidden]))", "e.ariaLabel.includes(e.textContent.trim())"))
                .as("each name holds the words of its badge")
                .containsOnly("true");
    }

    private static List<ScoredMove<Integer>> solve(String moves) {
        ConnectFour state = ConnectFour.start(BoardSize.STANDARD);
        for (int i = 0; i < moves.length(); i++) {
            state = state.play(moves.charAt(i) - '1');
        }
        return SOLVER.scoreColumns(state, Limits.none());
    }

    private static List<String> shown(int column) {
        List<?> texts = (List<?>) browser.executeScript("return shown[arguments[0]]", column);
        return texts.stream().map(String::valueOf).toList();
    }
}
