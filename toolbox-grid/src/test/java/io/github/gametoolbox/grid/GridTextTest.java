package io.github.gametoolbox.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTextTest {
    /** Plain, a space, outside the BMP, with an accent, a variation selector, a skin tone and a joiner, and a flag. */
    private static final List<String> SYMBOLS = List.of(
            "#",
            " ",
            "\uD83D\uDCA3",
            "e\u0301",
            "\u265F\uFE0F",
            "\uD83D\uDC4D\uD83C\uDFFD",
            "\uD83E\uDDD9\u200D\u2640\uFE0F",
            "\uD83C\uDDF3\uD83C\uDDF4");

    @Provide
    Arbitrary<Grid2D<Integer>> boards() {
        return Boards.digits();
    }

    @Property(seed = "6", tries = 200)
    void parseUndoesPrint(@ForAll("boards") Grid2D<Integer> digits, @ForAll @IntRange(min = 0, max = 7) int shift) {
        assertThat(GridText.parse(GridText.print(digits), Integer::valueOf)).isEqualTo(digits);
        Grid2D<String> symbols = digits.map((n, x, y) -> SYMBOLS.get((n + shift) % SYMBOLS.size()));
        assertThat(GridText.parse(GridText.print(symbols))).isEqualTo(symbols);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "abc\ndef",
                "abc\ndef\n",
                "abc\r\ndef\r\n",
                "abc\rdef\r",
                "\uFEFFabc\r\ndef",
                "\nabc\ndef\n\r\n\n"
            })
    void aPictureReadsTheSameHoweverItWasSaved(String text) {
        Grid2D<String> grid = GridText.parse(text);
        assertThat(Grids.toRows(grid)).containsExactly(List.of("a", "b", "c"), List.of("d", "e", "f"));
        assertThat(GridText.print(grid)).isEqualTo("abc\ndef\n");
    }

    /** The first combining mark, the lightest and darkest skin tones, the ends of the flag letters, and of the tags. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a\u0300",
                "\uD83D\uDC4D\uD83C\uDFFB",
                "\uD83D\uDC4D\uD83C\uDFFF",
                "\uD83C\uDDE6\uD83C\uDDFF",
                "\uD83C\uDFF4\uDB40\uDC20\uDB40\uDC7F"
            })
    void aSymbolOfSeveralCodePointsIsOneCell(String symbol) {
        assertThat(GridText.parse(symbol + symbol).row(0)).containsExactly(symbol, symbol);
    }

    @Test
    void toStringKeepsALabelOfSixteenAndEscapesWithFourDigits() {
        assertThat(new Grid2D<>(1, 1, "a".repeat(16))).hasToString("a".repeat(16));
        assertThat(new Grid2D<>(1, 1, "\u000f\u0010")).hasToString("\\u000f\\u0010");
    }

    @Test
    void aRaggedRowIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("\nabc\ndef\ngh\n"))
                .withMessage("Row 2, on line 4, has length 2, but row 0 has length 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("ab\n\ncd"))
                .withMessageContaining("Row 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("ab\ncd "))
                .withMessageContaining("A space");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\uFEFF", "\r\n\r\n"})
    void anEmptyTextIsRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse(text))
                .withMessageContaining("empty");
    }

    @Test
    void anUnknownSymbolIsNamedWithItsPlace() {
        Map<String, Boolean> legend = Map.of("#", true, ".", false);
        assertThat(GridText.parse("#.", legend).row(0)).containsExactly(true, false);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("#..\n..\t", legend))
                .withMessage("Cannot read \"\\u0009\" at (2, 1), on line 2: it is not in the legend");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("1x", Integer::valueOf))
                .withMessageContaining("\"x\" at (1, 0)")
                .withCauseInstanceOf(NumberFormatException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "10", "\n", "\r", "\uFEFF", "\u0301"})
    void whatCouldNotBeReadBackIsNotPrinted(String symbol) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.print(new Grid2D<>(2, 1, "a").with(1, 0, symbol)))
                .withMessageContaining("at (1, 0)");
    }

    @Test
    void toStringIsABoardInColumns() {
        assertThat(GridText.parse("X.O\n.X.")).hasToString("X . O\n. X .");
        assertThat(new Grid2D<>(2, 2, 2).with(1, 0, 128).with(0, 1, null)).hasToString("   2  128\nnull    2");
    }

    @Test
    void toStringIsCutShortWhenTheGridOrAValueIsLarge() {
        String text = new Grid2D<>(1000, 900, 0).toString();
        assertThat(text)
                .startsWith("0 ".repeat(32) + "...\n")
                .endsWith("... (1000x900 in all)")
                .hasLineCount(33);
        assertThat(new Grid2D<>(1, 1, "a".repeat(1000))).hasToString("a".repeat(13) + "...");
    }

    @Test
    void raggedRowsArePaddedOnRequest() {
        String level = "\uFEFF\r\n######\r\n#@$ .##\r\n\r\n######\r\n";
        assertThat(GridText.pad(level, " ")).isEqualTo("\n###### \n#@$ .##\n       \n###### \n");
        assertThat(GridText.parse(GridText.pad("e\u0301\nab", "\uD83D\uDCA3")).row(0))
                .containsExactly("e\u0301", "\uD83D\uDCA3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ab", "\n", "\u0301"})
    void aFillMustBeASymbolOfItsOwn(String fill) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.pad("a\nbc", fill))
                .withMessageStartingWith("Cannot pad");
    }

    @Test
    void paddingPastTheLimitIsRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.pad("#".repeat(30_000) + "\n#".repeat(30_000), " "))
                .withMessageContaining("the limit is 500000000");
    }

    @Test
    void twoSpellingsOfOneSymbolAreTheSameCell() {
        Map<String, Integer> legend = Map.of("\u00E9", 1, "\u2B1C", 2, "\u2B1B\uFE0F", 3, "e", 4, "\u1EC7", 5);
        assertThat(GridText.parse("e\u0301\u00E9\u2B1C\uFE0F\u2B1C\u2B1Be\u00EA\u0323", legend)
                        .row(0))
                .containsExactly(1, 1, 2, 2, 3, 4, 5);
    }

    @Test
    void aLegendMayTellSpellingsApart() {
        Map<String, Integer> legend = Map.of("\u265F\uFE0E", 1, "\u265F\uFE0F", 2);
        assertThat(GridText.parse("\u265F\uFE0F\u265F\uFE0E", legend).row(0)).containsExactly(2, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("\u265F", legend))
                .withMessageContaining("several other spellings");
    }

    @Test
    void lettersComeApartAsUnicodeSays() {
        Map<String, String> apart = new HashMap<>();
        for (int[] block : new int[][] {{0x41, 0x4FF}, {0x1E00, 0x1EFF}, {0x3041, 0x30FF}}) {
            for (int letter = block[0]; letter <= block[1]; letter++) {
                String symbol = Character.toString(letter);
                if (Character.isLetter(letter) && Normalizer.isNormalized(symbol, Normalizer.Form.NFC)) {
                    apart.put(Normalizer.normalize(symbol, Normalizer.Form.NFD), symbol);
                }
            }
        }
        apart.forEach((spelling, symbol) -> {
            assertThat(GridText.parse(spelling, Map.of(symbol, 1)).row(0)).containsExactly(1);
            assertThat(GridText.parse(symbol, Map.of(spelling, 1)).row(0)).containsExactly(1);
        });
    }

    @Test
    void aMapEditorsLayerIsPointedToFromRows() {
        String hint = ". A comma is a cell too: to read values between commas, split the rows and call Grids.fromRows";
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("1,0,\n0,1"))
                .withMessage("Row 1, on line 2, has length 3, but row 0 has length 4" + hint);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("1,0,1,1", Integer::valueOf))
                .withMessageEndingWith(hint);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridText.parse("#,.\n#"))
                .withMessageEndingWith("length 3");
    }
}
