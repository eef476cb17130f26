package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.RoundTest.Endless;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest {
    /** These two stand for what users have stored. Never change them. */
    private static final String RACE = """
            Game Toolbox save, version 1
            game e052c6e0
            seed 42
            moves 5
            1. "roll"
            2. "2"
            3. "step"
            4. "roll"
            5. "5"
            """;

    private static final String SERIES = """
            Game Toolbox save, version 1
            game f536e36b
            seed 0
            round 2, after 1 won, 0 drawn, 0 lost
            moves 2
            1. "1"
            2. "2"
            """;

    private final Round<Race, String> race = Round.of(Race.of(3, 20), 7);

    private record Named(int id, String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    @Test
    void aStoredRoundOpensAndRollsOnAsItWouldHave() {
        Round<Race, String> loaded = race.load(RACE);
        assertThat(loaded.state().places()).containsExactly(2, 1, 5);
        assertThat(loaded.save()).isEqualTo(RACE);
        assertThat(loaded.play("roll").play("roll").play("roll").state().places())
                .containsExactly(7, 3, 11);
    }

    @Test
    void aStoredSeriesOpens() {
        Series<Sticks, Integer> series = new Series<>(new Sticks(6, Side.FIRST), state -> 1);
        series.load(SERIES);
        assertThat(series.moves()).containsExactly(1, 2);
        assertThat(series.person()).isEqualTo(Side.SECOND);
        assertThat(series.scoreCard()).isEqualTo(new ScoreCard(1, 0, 0));
        assertThat(series.save()).isEqualTo(SERIES);
        assertThat(Round.of(new Sticks(6, Side.FIRST)).load(SERIES).moves()).containsExactly(1, 2);
    }

    @Test
    void aSaveThatWentThroughAnEditorReadsLikeACleanOne() {
        Stream.of(
                        "\uFEFF" + RACE.replace("\n", "\r\n"),
                        RACE.replace("\n", "\r"),
                        RACE.replace("\n", " \t\u00A0\n\n  "),
                        "\n" + RACE.trim())
                .forEach(text -> assertThat(race.load(text)).isEqualTo(race.load(RACE)));
    }

    @Test
    void aSaveThatIsCutAnywhereIsRefused() {
        for (int length = 0; length < RACE.trim().length(); length++) {
            String cut = RACE.substring(0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> race.load(cut))
                    .withMessageMatching(
                            cut.contains("\n") ? ".*cut off.* move \\d.*" : ".*(empty|no saved|cut off).*");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    version 1 | version 2                 | has version 2
                    game e    | game x                    | line 2 should give the game
                    seed 42   | seed x                    | line 3 should give the seed
                    seed 42   | seed 9999999999999999999  | 64 bits
                    moves 5   | moves 6                   | cut off before move 6 of 6
                    moves 5   | moves 999999999           | cut off before move 6
                    moves 5   | moves 4                   | goes on at line 9
                    3. "step" | ''                        | lacks move 3 of 5
                    3. "step" | 3. step                   | damaged at move 3 of 5: line 7
                    3. "step" | 3. "st\\ep"               | damaged at move 3
                    3. "step" | 3. "jump"                 | Move 3 of the save, "jump", is not legal.
                    3. "step" | 3. #2 "step"              | Move 3 of the save
                    2. "2"    | 2. "3"                    | Move 2 of the save is a roll that its seed did not give
                    seed 42   | seed 43                   | is a roll that its seed did not give
                    """)
    void aDamagedSaveNamesTheMoveAndTheReason(String part, String damaged, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> race.load(RACE.replace(part, damaged)))
                .withMessageContaining(message);
    }

    @Test
    void aSaveOfAnotherGameOrStartIsRefusedEvenIfItsMovesAreLegal() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> race.load(SERIES))
                .withMessageContainingAll("Move 1 of the save is not legal.", "another game");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Round.of(new Sticks(1, Side.FIRST)).load(SERIES))
                .withMessageContaining("Move 2 of the save comes after the end");
        for (Race other : List.of(Race.of(2, 20), Race.of(3, 30))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Round.of(other, 1).load(RACE))
                    .withMessageContaining("another start")
                    .withMessageNotContaining("line");
            assertThat(Round.of(other, 1).load(RACE.replaceAll("game \\w+", "")).moves())
                    .hasSize(5);
        }
    }

    @Test
    void theWrongGameGivesAwayNoCardOfTheSave() {
        String dealt = Round.of(Bids.of(2), 1).save();
        assertThatIllegalArgumentException().isThrownBy(() -> race.load(dealt)).withMessageNotContaining("card");
    }

    @Test
    void aDealtRoundIsDealtAgainFromTheSavedSeed() {
        Round<Race, String> saved = dealt(1).play("roll");
        assertThat(dealt(2).state()).isNotEqualTo(dealt(1).state());
        assertThat(dealt(2).load(saved.save()).state()).isEqualTo(saved.state());
    }

    private static Round<Race, String> dealt(long seed) {
        return Round.dealt(dice -> Race.of(2, 10 + dice.nextInt(100)), seed);
    }

    @Property(tries = 100, seed = "1")
    void aMovesTextMayHoldAnyCharacter(@ForAll String any) {
        List<String> texts = List.of(any, "", " ", any + "\n2. \"\\u0041\\", "\r\uFEFF\u00A0\u2028\uD83D", "#2 \"\"");
        Round<Endless<String>, String> round = Round.of(new Endless<>(Turn.of(0, texts)), 1);
        for (String text : texts) {
            round = round.play(text);
        }
        String ascii = new String(round.save().getBytes(StandardCharsets.US_ASCII), StandardCharsets.US_ASCII);
        assertThat(round.load(ascii).moves()).isEqualTo(texts);
    }

    @Test
    void movesWithTheSameTextStayApart() {
        List<Named> moves = List.of(new Named(0, "a"), new Named(1, "b"), new Named(2, "a"));
        Round<Endless<Named>, Named> start = Round.of(new Endless<>(Turn.of(0, moves)), 1);
        Round<Endless<Named>, Named> round = start.play(moves.get(2)).play(moves.get(0));
        assertThat(round.save()).endsWith("1. #2 \"a\"\n2. \"a\"\n");
        assertThat(start.load(round.save())).isEqualTo(round);
    }

    @Test
    void aMoveWithoutATextIsRefusedWhenSavingAndNotOnTheNextRun() {
        Object move = new Object();
        Round<Endless<Object>, Object> round = Round.of(new Endless<>(Turn.of(0, List.of(move))), 1);
        assertThatIllegalStateException().isThrownBy(round.play(move)::save).withMessageContaining("toString");
    }

    private record Holding(Object part) {}

    @Test
    void aMoveWithAPartThatHasNoTextIsRefusedToo() {
        Supplier<String> lambda = () -> "";
        for (Object part : List.of(new Object(), new Object() {}, new int[1], new String[1][1], lambda)) {
            Holding move = new Holding(part);
            Round<Endless<Holding>, Holding> round = Round.of(new Endless<>(Turn.of(0, List.of(move))), 1);
            assertThatIllegalStateException().isThrownBy(round.play(move)::save).withMessageContaining("toString");
        }
    }

    @Test
    void aMoveWithoutATextThatWasNotPlayedKeepsNoSaveFromLoading() {
        Supplier<Round<Endless<Object>, Object>> run =
                () -> Round.of(new Endless<>(Turn.of(0, List.of("N@e4", new Holding(new Object())))), 1);
        String text = run.get().play("N@e4").save();
        assertThat(run.get().load(text).moves()).containsExactly("N@e4");
        String withTheFingerprintOfAnotherRun = text.replace("seed", "game 0123abcd\nseed");
        assertThat(run.get().load(withTheFingerprintOfAnotherRun).moves()).containsExactly("N@e4");
    }

    @Test
    void aDealThatCannotBeRepeatedIsRefusedWhenSaving() {
        int[] deals = {0};
        Round<Race, String> round = Round.dealt(dice -> Race.of(2, 20 + 10 * deals[0]++), 1);
        assertThatIllegalStateException().isThrownBy(round::save).withMessageContaining("would not load");
    }

    @Test
    void aSaveOfOlderRulesKeepsItsRollsThroughAnotherSave() {
        Round<Race, String> old = race.load(RACE.replaceAll("game \\w+", "").replace("2. \"2\"", "2. \"3\""));
        assertThat(race.load(old.save()).moves()).containsExactly("roll", "3", "step", "roll", "5");
    }
}
