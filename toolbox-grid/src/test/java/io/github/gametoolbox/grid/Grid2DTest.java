package io.github.gametoolbox.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Grid2DTest {
    private final Grid2D<Character> letters = picture("abc", "def");

    @Test
    void xIsTheColumnAndYTheRow() {
        assertThat(letters.width()).isEqualTo(3);
        assertThat(letters.height()).isEqualTo(2);
        assertThat(letters.get(2, 0)).isEqualTo('c');
        assertThat(letters.get(new GridPosition(0, 1))).isEqualTo('d');
        assertThat(letters.row(1)).containsExactly('d', 'e', 'f');
        assertThat(letters.column(2)).containsExactly('c', 'f');
        assertThat(letters.cells()).extracting(GridCell::value).containsExactly('a', 'b', 'c', 'd', 'e', 'f');
        assertThat(letters.cells().get(letters.indexOf(2, 1)).position()).isEqualTo(new GridPosition(2, 1));
    }

    @Test
    void setChangesTheGridAndWithChangesACopy() {
        assertThat(letters.with(new GridPosition(2, 1), 'X')).isEqualTo(picture("abc", "deX"));
        letters.set(new GridPosition(1, 0), 'Y');
        assertThat(letters).isEqualTo(picture("aYc", "def"));
    }

    @Property(seed = "10", tries = 100)
    void theIteratorGivesTheListOfCellsAndThenEnds(
            @ForAll @IntRange(min = 1, max = 9) int width, @ForAll @IntRange(min = 1, max = 9) int height) {
        Grid2D<String> grid = Grid2D.generate(width, height, (x, y) -> x + "," + y);
        Iterator<GridCell<String>> iterator = grid.iterator();
        List<GridCell<String>> walked = new ArrayList<>();
        iterator.forEachRemaining(walked::add);
        assertThat(walked).isEqualTo(grid.cells());
        assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
    }

    @Property(seed = "9")
    void mapAndCloneAreIndependentOfTheSource(
            @ForAll @IntRange(min = 1, max = 9) int width, @ForAll @IntRange(min = 1, max = 9) int height) {
        Grid2D<Integer> source = Grid2D.generate(width, height, (x, y) -> 10 * y + x);
        Grid2D<Integer> cloned = source.clone();
        Grid2D<Integer> mapped = source.map((value, x, y) -> value);
        assertThat(List.of(cloned, mapped)).containsOnly(source);
        cloned.fill(-1);
        mapped.fill(-2);
        assertThat(source.count(value -> value < 0)).isZero();
        source.fill(-3);
        assertThat(cloned).isEqualTo(new Grid2D<>(width, height, -1));
        assertThat(mapped.count(value -> value == -2)).isEqualTo(width * height);
    }

    @Test
    void mapVisitsEachCellOnceRowByRow() {
        List<String> visits = new ArrayList<>();
        Grid2D<Boolean> added = letters.map((value, x, y) -> visits.add("" + value + x + y));
        assertThat(visits).containsExactly("a00", "b10", "c20", "d01", "e11", "f21");
        assertThat(added).isEqualTo(new Grid2D<>(3, 2, true));
    }

    @Test
    void aFillValueIsSharedAndGeneratedValuesAreNot() {
        Grid2D<Object> filled = new Grid2D<>(2, 1, new Object());
        Grid2D<Object> generated = Grid2D.generate(2, 1, (x, y) -> new Object());
        assertThat(filled.get(0, 0)).isSameAs(filled.get(1, 0));
        assertThat(generated.get(0, 0)).isNotSameAs(generated.get(1, 0));
    }

    @Test
    void cellsMayBeNull() {
        Grid2D<String> grid = new Grid2D<String>(2, 2, null).with(0, 0, "a");
        assertThat(grid.row(0)).containsExactly("a", null);
        assertThat(grid.column(0)).containsExactly("a", null);
        assertThat(grid.neighbours(0, 0)).containsExactly(new GridCell<>(1, 0, null), new GridCell<>(0, 1, null));
        assertThat(grid.findLine(2, value -> value == null).map(GridLine::start))
                .contains(new GridPosition(0, 1));
        assertThat(grid).isEqualTo(grid.clone()).hasSameHashCodeAs(grid.clone()).isNotEqualTo(grid.with(0, 0, null));
    }

    @Test
    void returnedListsAreUnmodifiableAndIgnoreLaterChanges() {
        List<List<?>> lists = listsOf(letters);
        letters.fill('?');
        assertThat(lists).isEqualTo(listsOf(picture("abc", "def")));
        for (List<?> list : lists) {
            assertThatThrownBy(list::clear).isInstanceOf(UnsupportedOperationException.class);
            assertThatThrownBy(() -> list.set(0, null)).isInstanceOf(UnsupportedOperationException.class);
        }
    }

    @Test
    void gridsAreEqualWhenSizeAndCellsAre() {
        Grid2D<List<Integer>> one = Grid2D.generate(3, 2, (x, y) -> List.of(x, y));
        Grid2D<List<Integer>> other = Grid2D.generate(3, 2, (x, y) -> List.of(x, y));
        assertThat(one).isEqualTo(other).hasSameHashCodeAs(other);
        assertThat(letters)
                .isNotEqualTo(picture("ab", "cd", "ef"))
                .isNotEqualTo(picture("abc"))
                .isNotEqualTo(picture("abc", "deg"));
    }

    @Test
    void boardsOfSmallNumbersHashApart() {
        Set<Integer> hashes = new HashSet<>();
        for (int a = 0; a < 100; a++) {
            for (int b = 0; b < 100; b++) {
                hashes.add(new Grid2D<>(2, 1, a).with(1, 0, b).hashCode());
            }
        }
        assertThat(hashes).hasSize(10_000);
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "-1, 1", "0, 2", "0, -1", "1, 2", "2147483647, 0", "0, -2147483648"})
    void aCellOutsideIsNamedWithTheSize(int x, int y) {
        assertThat(letters.isInside(x, y)).isFalse();
        assertThat(letters.indexOf(x, y)).isEqualTo(y * 3 + x);
        List<ThrowingCallable> calls = List.of(
                () -> letters.get(x, y),
                () -> letters.set(x, y, 'X'),
                () -> letters.with(x, y, 'X'),
                () -> letters.neighbours(x, y),
                () -> letters.linesThrough(x, y, 0));
        for (ThrowingCallable call : calls) {
            assertThatThrownBy(call)
                    .isInstanceOf(IndexOutOfBoundsException.class)
                    .hasMessage("(%d, %d) is outside the 3x2 grid", x, y);
        }
    }

    @ParameterizedTest
    @CsvSource({"-1, -1", "3, 2"})
    void aRowOrColumnOutsideIsNamedWithTheSize(int x, int y) {
        assertThatThrownBy(() -> letters.row(y))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("Row %d is outside the 3x2 grid", y);
        assertThatThrownBy(() -> letters.column(x))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("Column %d is outside the 3x2 grid", x);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0", "-2, -2", "65536, 65536", "500000001, 1", "2147483647, 2147483647"})
    void impossibleSizesAreRefused(int width, int height) {
        List<ThrowingCallable> calls =
                List.of(() -> new Grid2D<>(width, height, 0), () -> Grid2D.generate(width, height, (x, y) -> 0));
        for (ThrowingCallable call : calls) {
            assertThatThrownBy(call)
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining(width + "x" + height);
        }
    }

    private static List<List<?>> listsOf(Grid2D<Character> grid) {
        return List.of(
                grid.cells(),
                grid.row(0),
                grid.column(0),
                grid.neighbours(0, 0),
                grid.lines(2),
                grid.lines(2).get(0),
                grid.linesThrough(0, 0, 2));
    }

    private static Grid2D<Character> picture(String... rows) {
        return Grid2D.generate(rows[0].length(), rows.length, (x, y) -> rows[y].charAt(x));
    }
}
