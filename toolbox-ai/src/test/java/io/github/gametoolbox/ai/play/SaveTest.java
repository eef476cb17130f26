package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.RoundTest.Endless;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    /** These stand for what users have stored. Never change them. */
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

    private static final String RACE_2 = """
            Game Toolbox save, version 2
            game e5830ee4 e5830ee4
            seed 42
            moves 5
            1. "roll"
            2. "2"
            3. "step"
            4. "roll"
            5. "5"
            check e87acb66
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
        assertThat(loaded.save()).isEqualTo(RACE_2);
        assertThat(race.load(RACE_2)).isEqualTo(loaded);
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
        assertThat(series.save()).contains(SERIES.substring(SERIES.indexOf("seed")));
        assertThat(Round.of(new Sticks(6, Side.FIRST)).load(SERIES).moves()).containsExactly(1, 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {RACE, RACE_2})
    void aSaveThatWentThroughAnEditorReadsLikeACleanOne(String save) {
        Stream.of(
                        "\uFEFF" + save.replace("\n", "\r\n"),
                        save.replace("\n", "\r"),
                        save.replace("\n", " \t\u00A0\n\n  "),
                        "\n" + save.trim())
                .forEach(text -> assertThat(race.load(text)).isEqualTo(race.load(save)));
    }

    @ParameterizedTest
    @ValueSource(strings = {RACE, RACE_2})
    void aSaveThatIsCutAnywhereIsRefused(String save) {
        for (int length = 0; length < save.trim().length(); length++) {
            String cut = save.substring(0, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> race.load(cut))
                    .withMessageMatching(
                            cut.contains("\n")
                                    ? ".*cut off.* (move \\d|the game's|the seed|the number|the checksum).*"
                                    : ".*(empty|no saved|cut off).*");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    version 1 | version 3                 | has version 3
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
                    """)
    void aDamagedSaveNamesTheMoveAndTheReason(String part, String damaged, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> race.load(RACE.replace(part, damaged)))
                .withMessageContaining(message);
    }

    @Test
    void noChangedCharacterGivesAnotherGame() {
        Session<Race, String> session = new Session<>(List.of(Rules.tabletop(Race.of(3, 20))), 42);
        session.nextRound();
        List.of("roll", "step", "roll").forEach(session::play);
        String save = session.save();
        int refused = 0;
        for (int at = 0; at < save.length(); at++) {
            for (char other : "0135a ".toCharArray()) {
                try {
                    session.load(save.substring(0, at) + other + save.substring(at + 1));
                } catch (IllegalArgumentException damaged) {
                    refused++;
                }
                assertThat(session.save()).isEqualTo(save);
            }
        }
        assertThat(refused).isGreaterThan(4 * save.length());
    }

    @Test
    void rollsLoadAsTheyWereSavedInWhateverOrderChanceListsThem() {
        Round<Walk, String> saved = Round.of(new Walk(List.of("1", "2", "3"), false), 1)
                .play("roll")
                .play("roll");
        Round<Walk, String> nextRun = Round.of(new Walk(List.of("2", "3", "1"), false), 1);
        String old = saved.save().replace("version 2", "version 1").replaceAll("(game \\w+) \\w+|check \\w+", "$1");
        assertThat(nextRun.play("roll").play("roll").moves()).isNotEqualTo(saved.moves());
        for (String text : List.of(saved.save(), old)) {
            Round<Walk, String> loaded = nextRun.load(text);
            assertThat(loaded.moves()).isEqualTo(saved.moves());
            assertThat(nextRun.load(loaded.save())).isEqualTo(loaded);
        }
    }

    private record Walk(List<String> die, boolean isRolling) implements TabletopState<Walk, String> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<String> turn() {
            return isRolling ? Turn.chance(die) : Turn.of(0, List.of("roll"));
        }

        @Override
        public Walk play(String move) {
            return new Walk(die, !isRolling);
        }
    }

    /** A move adds its number to the sum. The first two print as records without fields, and the others with one. */
    private record Sum(int sum, List<String> names, boolean isReversed) implements TabletopState<Sum, Named> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Named> turn() {
            List<Named> moves = new ArrayList<>(List.of(
                    new Named(1, names.get(0) + "[]"),
                    new Named(2, names.get(1) + "[]"),
                    new Named(3, names.get(2) + "[" + names.get(0) + "=" + sum + "]"),
                    new Named(4, names.get(3) + "[" + names.get(1) + "=" + sum + "]")));
            if (isReversed) {
                Collections.reverse(moves);
            }
            return sum > 60 ? Turn.over(1) : Turn.of(0, moves);
        }

        @Override
        public Sum play(Named move) {
            return new Sum(sum + move.id(), names, isReversed);
        }
    }

    @Property(tries = 200, seed = "2")
    void aSaveSurvivesNewNamesOrANewOrder(@ForAll long seed, @ForAll boolean isReversed) {
        Dice dice = new Dice(seed);
        List<String> letters = List.of("a", "b", "c", "d", "e0");
        List<String> names = dice.shuffled(letters);
        Round<Sum, Named> round = Round.of(new Sum(0, names, false), 1);
        for (int move = 0; move < 10; move++) {
            round = round.play(round.turn().moves().get(dice.nextInt(4)));
        }
        Sum update = new Sum(0, isReversed ? names : dice.shuffled(letters), isReversed);
        assertThat(Round.of(update, 1).load(round.save()).moves().stream().map(Named::id))
                .isEqualTo(round.moves().stream().map(Named::id).toList());
    }

    @Test
    void aTextThatOnlyLooksLikeAnAddressIsSaved() {
        List<Object> moves =
                List.of("Sell@250000", "shop.Sell@abcdef", new Holding("Paint@ff0000"), new Named(1, "Bid@123456"));
        Round<Endless<Object>, Object> start = Round.of(new Endless<>(Turn.of(0, moves)), 1);
        for (Object move : moves) {
            assertThat(start.load(start.play(move).save()).moves()).containsExactly(move);
        }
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

    private record Misere(Sticks sticks) implements GameState<Misere, Integer> {
        @Override
        public Side turn() {
            return sticks.turn();
        }

        @Override
        public List<Integer> moves() {
            return sticks.moves();
        }

        @Override
        public Misere play(Integer taken) {
            return new Misere(sticks.play(taken));
        }

        @Override
        public Outcome outcome() {
            return sticks.outcome().isOver() ? Outcome.win(turn()) : Outcome.ONGOING;
        }
    }

    @Test
    void aSaveIsNotGivenAnotherWinnerByNewRules() {
        Sticks start = new Sticks(2, Side.FIRST);
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Round.of(new Misere(start)).load(Round.of(start).play(2).save()))
                .withMessageContaining("another game");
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
        assertThat(round.save()).contains("1. #2 \"a\"\n2. \"a\"\n");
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
        String withTheFingerprintOfAnotherRun =
                "Game Toolbox save, version 1\ngame 0123abcd\nseed 1\nmoves 1\n1. \"N@e4\"";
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
