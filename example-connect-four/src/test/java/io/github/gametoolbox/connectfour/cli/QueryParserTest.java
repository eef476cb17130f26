package io.github.gametoolbox.connectfour.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryParserTest {
    private final QueryParser parser = new QueryParser(BoardSize.STANDARD);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4453 -2",
                "  4453\t-2  ",
                "4453,-2,,",
                ";4453; -2",
                "| 4453 | -2 |",
                "\"4453\",\"-2\"",
                "\"4453,-2\"",
                "“4453” −2",
                "'4453 -2.00",
                "4453 -2E+00",
                "=\"4453\",-2",
                "4453\u00A0-2\u200B",
                "４４５３　－２",
                "4453 -2 # 44a5",
                "4453,-2,\"// a note\""
            })
    void savedFormsReadLikeTheCleanLine(String line) throws Exception {
        Query query = parser.parse(line);
        assertThat(query.moves()).isEqualTo("4453");
        assertThat(query.board().stones()).isEqualTo(4);
        assertThat(query.expected()).containsExactly(-2);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            moves,score => 4453,-2
            Score;Moves => -2,0;4453
            ,moves,score => 0,4453,-2
            id moves score => 1 4453 -2
            position,moves,score => board,4453,-2
            name,Move sequence,Expected score,note => "a, b",4453,-2,12 moves to go
            moves,1,2,3,4,5,6,7 => 4453,-2
            """)
    void headerSaysWhichCellsCount(String header, String row) throws Exception {
        assertThat(parser.parse(header)).isNull();
        Query query = parser.parse(row);
        assertThat(query.moves()).isEqualTo("4453");
        assertThat(query.expected()).containsExactly(-2);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            moves,score => ,2 => the cell for the moves is empty
            moves,score => "4,4",2 => nothing between them
            id,moves,score => 4453,2 => 2 cells, where the header has 3
            id,moves => first,44a5 => "a" is not a column
            """)
    void rowThatDoesNotFitItsHeaderIsReported(String header, String row, String reason) throws Exception {
        parser.parse(header);
        assertThatThrownBy(() -> parser.parse(row)).hasMessageContaining(reason);
    }

    @Test
    void startIsTheEmptyBoard() throws Exception {
        Query query = parser.parse("Start -2 -1 0 +1 0 -1 -1000");
        assertThat(query.moves()).isEqualTo("start");
        assertThat(query.board().stones()).isZero();
        assertThat(query.expected()).containsExactly(-2, -1, 0, 1, 0, -1, -1000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", " \t", ",,", "\"\";\"\"", "# 4453", "// 4453", "|---|---|", "```", "sep=;", "moves score"})
    void fillerIsSkippedAnywhere(String line) throws Exception {
        parser.parse("4453");
        assertThat(parser.parse(line)).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Connect 4 openings",
                "Test_L1_R1",
                "Exported 2025-11-30",
                "Start positions",
                "position,44",
                "Connect Four, positions"
            })
    void titleIsSkippedOnlyAboveThePositions(String line) throws Exception {
        assertThatThrownBy(() -> parser.parse(line)).hasFieldOrPropertyWithValue("title", true);
        parser.parse("4453");
        assertThatThrownBy(() -> parser.parse(line)).hasFieldOrPropertyWithValue("title", false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"position", "moves", "board", "pos id", "move,then think"})
    void strayNameOfAColumnIsReportedAmongThePositions(String line) throws Exception {
        parser.parse("4453");
        assertThatThrownBy(() -> parser.parse(line)).hasFieldOrPropertyWithValue("title", false);
    }

    @Test
    void textBelowAMistypedPositionIsNoTitle() {
        assertThatThrownBy(() -> parser.parse("44a5")).hasFieldOrPropertyWithValue("title", false);
        assertThatThrownBy(() -> parser.parse("oops")).hasFieldOrPropertyWithValue("title", false);
    }

    @Test
    void headerMayBeRepeatedWhereFilesWereJoined() throws Exception {
        parser.parse("position");
        parser.parse("4453");
        assertThat(parser.parse("position")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            0 => move 1: there is no column 0; columns count from 1
            8 => move 1: there is no column 8; the columns are 1 to 7
            1111111 => move 7: column 1 is full
            1212121 => the game ended at move 7
            12121212 => the game ended at move 7
            44a5 => move 3: "a" is not a column
            l234 => move 1: "l" is not a column
            ddec => columns are digits
            -2 => move 1: "-" is not a column
            4 4 5 3 => nothing between them
            4,453 => nothing between them
            4-4-5-3 => move 2: "-" is not a column
            strat => did you mean start?
            stat 1 => did you mean start?
            x7665455434 oops => move 1: "x" is not a column
            x44 oops => move 1: "x" is not a column
            see game4453x => move 1: "s" is not a column
            Game 4453 => move 1: "G" is not a column
            4.45E+10 => spreadsheet
            4,45E+10 => spreadsheet
            4453.0 => spreadsheet
            "#NUM!" => spreadsheet
            112233556677112000 => a spreadsheet keeps only 15 digits
            ,1 => the cell for the moves is empty
            ;="1" => the cell for the moves is empty
            4453 -2.5 => "-2.5" is not a score
            4453 -1000 => "-1000" is not a score
            4453 99999999999 => is not a score
            4453 nice => begin a comment with #
            """)
    void mistypedPositionIsReportedEvenOnTheFirstLine(String line, String reason) {
        assertThatThrownBy(() -> parser.parse(line))
                .hasFieldOrPropertyWithValue("title", false)
                .hasMessageContaining(reason);
    }

    @Property(seed = "1", tries = 500)
    void noWrongKeyMakesAPositionVanish(
            @ForAll @IntRange(max = 3) int index, @ForAll @CharRange(from = 0, to = 0xFF) char key) {
        StringBuilder typed = new StringBuilder("4453");
        typed.setCharAt(index, key);
        try {
            Query query = new QueryParser(BoardSize.STANDARD).parse(typed.toString());
            assertThat(query == null).isEqualTo(typed.charAt(0) == '#');
        } catch (BadLineException e) {
            assertThat(e.title).isFalse();
            assertThat(e.getMessage()).doesNotContainPattern("\\p{Cc}");
        }
    }

    @Test
    void columnsFollowTheBoardSize() throws Exception {
        assertThat(new QueryParser(new BoardSize(8, 4)).parse("8").board().stones())
                .isEqualTo(1);
        assertThatThrownBy(() -> new QueryParser(new BoardSize(4, 4)).parse("45"))
                .hasMessage("\"45\": move 2: there is no column 5; the columns are 1 to 4");
    }

    @Test
    void columnsPastTheNinthAreLetters() throws Exception {
        BoardSize widest = new BoardSize(32, 1);
        assertThat(new QueryParser(widest).parse("9aBw").board())
                .isEqualTo(Bitboard.start(widest).play(8).play(9).play(10).play(31));
        assertThat(new QueryParser(widest).parse("start").board().stones()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"moves,score | 12,0", "pos score | 12 0", "id,moves,score | 7,12,0", "Score;Board | 0;12"})
    void aHeaderIsReadAtEveryWidth(String header, String row) throws Exception {
        for (int width = 2; width <= 32; width++) {
            QueryParser wide = new QueryParser(new BoardSize(width, width < 8 ? 4 : 1));
            assertThat(wide.parse(header)).isNull();
            assertThat(wide.parse(row).moves()).isEqualTo("12");
            assertThat(wide.parse(row).expected()).containsExactly(0);
        }
    }

    @Test
    void aWordThatIsBothAHeaderAndAPositionIsAPosition() throws Exception {
        assertThat(new QueryParser(new BoardSize(30, 1)).parse("moves")).isNull();
        assertThat(new QueryParser(new BoardSize(31, 1)).parse("moves").board().stones())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"10, 1b, a", "12, 1ad, a to c", "12, ad, a to c", "16, hg, a to g", "21, kz, a to l"})
    void aLetterPastTheLastColumnIsReportedEvenOnTheFirstLine(int width, String line, String letters) {
        assertThatThrownBy(() -> new QueryParser(new BoardSize(width, 2)).parse(line))
                .hasMessageEndingWith("is not a column; the columns are 1 to 9, and then " + letters);
    }
}
