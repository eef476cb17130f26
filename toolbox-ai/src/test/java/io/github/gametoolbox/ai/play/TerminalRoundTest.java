package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalRoundTest {
    private static final String WIPE = "\u001B[H\u001B[2J\u001B[3J";
    private static final Strategy<Bids, String> HIGH =
            state -> state.turn().moves().get(1);

    private final Round<Race, String> race = Round.of(Race.of(2, 20), 42);
    private final TerminalRound<Race, String> racing = new TerminalRound<>(race).withComputer(1, state -> "step");
    private final Round<Bids, String> bids = Round.of(Bids.of(3), 1);
    private final StringWriter out = new StringWriter();

    @TempDir
    Path folder;

    private <S, M> Round<S, M> play(TerminalRound<S, M> game, String input) {
        return game.play(new StringReader(input), out);
    }

    private String screen() {
        return out.toString().replace("\r", "").replace(" \n", "\n");
    }

    @Test
    void aPersonPlaysAPlannerAndHearsOfTheDice() {
        Planner<Race, String> planner = Planner.expectimax();
        play(
                new TerminalRound<>(Round.of(Race.of(2, 2), 42))
                        .withComputer(1, Strategy.of(planner, Limits.none()))
                        .withEstimates(state -> planner.analyze(state, Limits.none())),
                "h\nstep\n");
        assertThat(screen()).isEqualTo("""

                [0, 0]

                Your move (step, roll; h for a hint, q to quit):
                Best first, by your expected payoff:
                  roll: 0.8611  <- best
                  step: 0.1667
                Your move (step, roll; h for a hint, q to quit):
                Player 2 plays roll.
                Chance gives %1$s.

                [1, %1$s]

                The game is over. Player 1 gets 0, Player 2 gets 1.
                """.formatted(race.play("roll").moves().get(1)));
    }

    @Test
    void twoPeopleShareAnOpenGameWithoutCeremony() {
        Round<Sticks, Integer> end = play(new TerminalRound<>(Round.of(new Sticks(4, Side.FIRST))), "1\nundo\n2\n2\n");
        assertThat(end.moves()).containsExactly(2, 2);
        assertThat(screen())
                .containsSubsequence("Player 1, your", "Player 2, your", "taken back", "Player 1, your", "2 gets 1")
                .doesNotContain("Pass the");
    }

    @Test
    void theLastPromptEndsItsLineEvenOnABufferedStream() {
        racing.play(new StringReader(""), new BufferedWriter(out));
        assertThat(screen()).endsWith("q to quit):\n");
    }

    @Test
    void computersCanPlayAlone() {
        assertThat(play(racing.withComputer(0, state -> "roll"), "").turn().payoffs())
                .containsExactly(1, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> racing.withComputer(2, state -> "step"));
    }

    @Test
    void undoGoesBackToThePersonsLastMove() {
        assertThat(play(racing, "undo\nstep\nroll\nUndo\nundo 2\n"))
                .isEqualTo(race.play("step").play("step"));
        assertThat(screen()).containsSubsequence("no move to undo", "taken back", "you can type:\n  undo ");
    }

    @Test
    void helpNamesOnlyTheCommandsThatWork() {
        play(new TerminalRound<>(race).withRules("Get to 20.").withComputer(1, state -> "step"), "help\n");
        assertThat(screen())
                .containsSubsequence("Get to 20.\n\n", "  undo ", "  help ", "  q, quit ")
                .doesNotContain("hint", "save", "load");
    }

    @Test
    void aMoveHidesACommandOfTheSameName() {
        SeatView<Race, String> view = new SeatView<>() {
            @Override
            public String name(String move) {
                return move.equals("step") ? "undo" : move;
            }
        };
        assertThat(play(racing.withView(view), "undo\n").moves()).containsExactly("step", "step");
    }

    @Test
    void oneGameAfterAnotherReadsOnFromStandardInput() {
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream("first\nsecond\n".getBytes(StandardCharsets.UTF_8)));
        try {
            assertThat(Terminal.standard().ask("")).isEqualTo("first");
            assertThat(Terminal.standard().ask("")).isEqualTo("second");
        } finally {
            System.setIn(before);
        }
    }

    @Test
    void aSavedGameGoesOnInAnotherRun() {
        Round<Race, String> saved = play(racing.withSavesIn(folder), "save my game\nroll\nsave \"my game\"\n");
        assertThat(play(racing.withSavesIn(folder), "step\nload my game\n")).isEqualTo(saved);
        assertThat(folder.toFile().list()).containsExactly("my game");
    }

    @Test
    void aFailedSaveOrLoadLosesNothing() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes"), "milk");
        Files.writeString(folder.resolve("cut"), race.play("step").save().replaceAll("(?s)1\\. .*", ""));
        Files.createDirectory(folder.resolve("sub"));
        String input = "step\nsave\nsave notes\nsave sub\nsave sub/a\nload no\nload notes\nload cut\nload sub\n";
        assertThat(play(racing.withSavesIn(folder), input))
                .isEqualTo(race.play("step").play("step"));
        assertThat(screen())
                .containsSubsequence(
                        "Type a file's name",
                        "Could not save to notes. That file is there already",
                        "not a file",
                        "without a folder",
                        "Could not load no. There is no such file.",
                        "no saved game",
                        "cut off before move 1 of 1",
                        "not a file");
        assertThat(notes).hasContent("milk");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void streamsReachNoFileOutsideTheirFolder() throws IOException {
        play(racing, "save " + folder.resolve("a") + "\n");
        play(racing.withSavesIn(Files.createDirectory(folder.resolve("sub"))), "save ../b\n");
        assertThat(folder.toFile().list()).containsExactly("sub");
    }

    @Test
    void aPersonSeesNoCardOrBidOfAnotherSeat() throws IOException {
        Files.writeString(folder.resolve("bad"), bids.save().replace("2. \"", "2. \"x"));
        List<Bids> given = new ArrayList<>();
        play(
                new TerminalRound<>(bids)
                        .withComputer(0, HIGH)
                        .withComputer(2, HIGH)
                        .withSavesIn(folder)
                        .withEstimates(state -> {
                            given.add(state);
                            return List.of(new Estimate<>("low4", 0, false));
                        }),
                "h\nwhat\nload bad\nhigh4\nundo\nhigh4\nhigh7\n");
        List<String> cards = bids.moves();
        assertThat(given).hasSize(1);
        assertThat(screen() + given)
                .contains(cards.get(1), "Player 3 moves.", "is made up", "Move 2 of the save is not", "game is over")
                .doesNotContain(cards.get(0), cards.get(2), "high3", "high5", "high6", "high8");
        assertThat(screen()).doesNotContain("Pass the", "Chance");
    }

    @Test
    void aViewSaysWhichMovesAreOpen() {
        SeatView<Bids, String> view = new SeatView<>() {
            @Override
            public boolean isSeenBy(Bids state, String move, int seat) {
                return state.past().size() == seat || move.equals("high3");
            }
        };
        play(new TerminalRound<>(bids).withView(view).withComputer(0, HIGH).withComputer(2, HIGH), "high4\n");
        assertThat(screen())
                .contains("Chance gives " + bids.moves().get(1), "Player 1 plays high3.", "Player 3 moves.")
                .containsOnlyOnce("Chance");
    }

    @Test
    void theNewsComesWithWhatAllThePeopleSee() {
        SeatView<Bids, String> telling = new SeatView<>() {
            @Override
            public String draw(Bids state, int seat, boolean colour) {
                return "";
            }

            @Override
            public boolean isSeenBy(Bids state, String move, int seat) {
                return !move.startsWith("card");
            }

            @Override
            public String announce(Bids before, int seat, String move) {
                return "After " + before.past().size() + ": " + before;
            }

            @Override
            public String result(Bids end, List<Double> payoffs) {
                return "At last: " + end;
            }
        };
        TerminalRound<Bids, String> game =
                new TerminalRound<>(bids).withView(telling).withComputer(2, HIGH);
        List<String> cards = bids.moves();

        play(game, "anyway\n\nhigh3\n\nhigh4\n\nhigh6\n\nhigh7\n");
        assertThat(screen()).contains("After 5: ", "At last: ").doesNotContain(cards);

        play(game.withComputer(0, HIGH), "high4\nhigh7\n");
        assertThat(screen()).contains(cards.get(1)).doesNotContain(cards.get(0), cards.get(2));
    }

    @ParameterizedTest
    @CsvSource({"false, xterm", "true, dumb", "true, vt100", "true, screen"})
    void peopleWithSecretsAreNotShownThemWhereTheScreenCannotBeWiped(boolean interactive, String term) {
        Terminal terminal =
                new Terminal(new StringReader("\nhigh3\n\nhigh4\n"), out, interactive, "Linux", Map.of("TERM", term));
        assertThat(new TerminalRound<>(bids).play(terminal)).isEqualTo(bids);
        assertThat(screen()).contains("cannot be wiped").doesNotContain("card", "high", "Pass the");
    }

    @Test
    void theScreenIsWipedBetweenTwoPeopleWithSecrets() {
        String input = "\nhigh3\n\nundo\n\nhigh3\n\nhigh4\n\nhigh6\n\nhigh7\n";
        Terminal terminal = new Terminal(new StringReader(input), out, true, "Linux", Map.of("TERM", "xterm"));
        assertThat(new TerminalRound<>(bids)
                        .withComputer(2, HIGH)
                        .play(terminal)
                        .turn()
                        .isOver())
                .isTrue();
        String[] screens = screen().split(Pattern.quote(WIPE));
        assertThat(screens).hasSize(7);
        for (int i = 0; i < 6; i++) {
            int seat = i % 2;
            String[] halves = screens[i].split("Pass the terminal to Player " + (seat + 1), 2);
            assertThat(halves[0]).doesNotContain("card", "high");
            assertThat(halves[1])
                    .contains(bids.moves().get(seat))
                    .doesNotContain(bids.moves().get(1 - seat), bids.moves().get(2), "high" + (4 - seat), "high5");
        }
        assertThat(screens[6]).contains("The game is over").doesNotContain("card", "high");
    }
}
