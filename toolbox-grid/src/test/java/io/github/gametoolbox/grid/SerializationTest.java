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
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SerializationTest {
    private static final Grid2D<String> GRID = GridText.parse("abc\ndef").with(1, 1, null);

    private static final class Level implements Serializable {
        private static final long serialVersionUID = 1;
        final Grid2D<Level> owners = new Grid2D<>(2, 1, this);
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

    /** The samples were written by release 0.2.0, and every later one must read them. Never write them anew. */
    private static Object sample(String name) throws Exception {
        return read(Files.readAllBytes(Path.of("src/test/resources/saved", name)));
    }

    @Test
    void savedSamplesStillOpen() throws Exception {
        assertThat(sample("grid.ser")).isEqualTo(GRID);
        assertThat(sample("position.ser")).isEqualTo(at(3, -7));
        assertThat(sample("cell.ser")).isEqualTo(new GridCell<>(2, 1, "f"));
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
