package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SerializationTest {
    private static final Grid2D<String> GRID = GridText.parse("abc\ndef").with(1, 1, null);

    private static final class Level implements Serializable {
        private static final long serialVersionUID = 1;
        final Grid2D<Level> owners = new Grid2D<>(2, 1, this);
    }

    private record RecordLevel(Grid2D<Piece> pieces) implements Serializable {}

    private static final class Piece implements Serializable {
        private static final long serialVersionUID = 1;

        @Nullable
        RecordLevel level;
    }

    /** One result of each call that gives positions, cells or lines. */
    private static Stream<Collection<?>> results() {
        Grid2D<String> cave = GridText.parse("""
                ..#.
                ..#.
                ....
                """);
        Terrain<String> terrain = Terrain.of(cave, "."::equals);
        return Stream.of(
                terrain.visibleFrom(at(0, 0), 5),
                terrain.floodFill(at(3, 0)),
                terrain.regions(),
                terrain.findPath(at(3, 0), at(0, 0)).orElseThrow(),
                terrain.findPathToward(at(3, 0), at(0, 0)),
                terrain.distancesFrom(at(1, 1)).within(2),
                terrain.distancesFrom(at(1, 1)).pathTo(at(3, 1)).orElseThrow(),
                cave.positions("#"::equals),
                cave.cells(),
                cave.row(0),
                cave.column(0),
                cave.wrappedNeighbours(at(0, 0), true),
                cave.neighbours(1, 1),
                cave.lines(3),
                cave.linesThrough(1, 1, 2),
                cave.findLine(4, "."::equals).orElseThrow(),
                cave.ray(at(0, 2), Direction.RIGHT, "."::equals).passed(),
                HexLayout.AXIAL.line(at(0, 0), at(2, 1)),
                HexLayout.AXIAL.ring(at(0, 0), 1),
                HexLayout.AXIAL.range(at(0, 0), 1));
    }

    private static byte[] write(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    private static Object read(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }

    /** Release 0.3.0 wrote results.ser, and 0.2.0 the others. Every later one must read them. Never write them anew. */
    private static Object sample(String name) throws Exception {
        return read(Files.readAllBytes(Path.of("src/test/resources/saved", name)));
    }

    @Test
    void savedSamplesStillOpen() throws Exception {
        assertThat(sample("grid.ser")).isEqualTo(GRID);
        assertThat(sample("position.ser")).isEqualTo(at(3, -7));
        assertThat(sample("cell.ser")).isEqualTo(new GridCell<>(2, 1, "f"));
        assertThat(sample("enums.ser"))
                .isEqualTo(List.of(Direction.UP_RIGHT, Symmetry.ROTATE_RIGHT, HexLayout.ODD_ROWS, Notation.GO));
    }

    @Test
    void savedResultsStillOpen() throws Exception {
        assertThat(sample("results.ser"))
                .isEqualTo(List.of(
                        List.of(at(1, 0), at(0, 0)),
                        Set.of(at(0, 0), at(1, 0)),
                        List.of(new GridCell<>(0, 0, "a"), new GridCell<>(1, 0, "b")),
                        List.of(List.of(at(0, 0), at(1, 0))),
                        List.of(at(1, 2), at(2, 1), at(3, 0))));
    }

    @ParameterizedTest
    @MethodSource("results")
    void aResultComesBackInOrderAndUnmodifiable(Collection<?> result) throws Exception {
        Collection<?> back = (Collection<?>) read(write(result));
        assertThat((Object) back).isEqualTo(result).hasToString(result.toString());
        assertThatThrownBy(back::clear).isInstanceOf(UnsupportedOperationException.class);
    }

    @ParameterizedTest
    @MethodSource("results")
    void aSavedResultNamesOnlyPublicClasses(Collection<?> result) throws Exception {
        assertThat(new String(write(result), StandardCharsets.ISO_8859_1))
                .doesNotContainPattern("gametoolbox.grid.(?!GridPosition|GridCell|GridLine)");
    }

    @Test
    void aLineComesBackAsALine() throws Exception {
        GridLine line = (GridLine) read(write(new GridLine(1, 2, 1, -1, 3)));
        assertThat(line.direction()).isEqualTo(Direction.UP_RIGHT);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0, 0, 1",
        "5, 0, -1, 0, 2",
        "0, 0, 1, 2, 2",
        "0, 5, 1, -2, 2",
        "3, 3, 1, 0, 0",
        "-1, 0, 1, 0, 2",
        "0, -1, 0, 1, 2",
        "0, 0, 1, -1, 2",
        "2147483647, 0, 1, 0, 2"
    })
    void aDamagedLineIsRefused(int x, int y, int dx, int dy, int length) {
        assertThatThrownBy(() -> read(write(new GridLine(x, y, dx, dy, length))))
                .isInstanceOf(InvalidObjectException.class)
                .hasMessageStartingWith("The saved line is damaged: it has " + length + " cells");
    }

    @Test
    void whatIsWrittenComesBackWorking() throws Exception {
        List<Object> values = List.of(GRID, at(3, -7), new GridCell<>(2, 1, "f"));
        assertThat(read(write(values))).isEqualTo(values);
        assertThat(((Grid2D<?>) read(write(GRID))).get(2, 1)).isEqualTo("f");
        assertThat(new String(write(GRID), StandardCharsets.ISO_8859_1)).doesNotContain("rowStarts");
    }

    @Test
    void aValueMayReferToWhatHoldsItsGrid() throws Exception {
        Level level = (Level) read(write(new Level()));
        assertThat(level.owners.get(1, 0)).isSameAs(level);
    }

    /** The manual warns of this. Java makes a record only when all that it holds has been read. */
    @Test
    void aReferenceBackToARecordIsReadAsNull() throws Exception {
        RecordLevel level = new RecordLevel(new Grid2D<>(1, 1, new Piece()));
        level.pieces().get(0, 0).level = level;
        assertThat(((RecordLevel) read(write(level))).pieces().get(0, 0).level).isNull();
    }

    @ParameterizedTest
    @CsvSource({"2, 2, 3", "0, 0, 0", "-1, -3, 3", "65536, 65536, 0"})
    void aDamagedGridIsRefused(int width, int height, int values) {
        assertThatThrownBy(() -> read(write(new SavedGrid(width, height, new Object[values]))))
                .isInstanceOf(InvalidObjectException.class)
                .hasMessage("The saved grid is damaged: it is %dx%d, and has %d values", width, height, values);
    }

    @Test
    void aValueThatCannotBeSavedIsNamed() {
        assertThatThrownBy(() -> write(new Grid2D<>(1, 1, Optional.empty())))
                .isInstanceOf(NotSerializableException.class)
                .hasMessage("java.util.Optional");
    }
}
