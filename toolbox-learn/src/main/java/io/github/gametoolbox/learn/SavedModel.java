package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Patterns.Pattern;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * All that a model is, and its bytes. Users store them, so every later release must read this format. Numbers are big-endian.
 *
 * <pre>
 * int       "GTLM" in ASCII
 * int       the version, 1
 * int x 2   seats, numbers
 * byte      1 if opposed, plus 2 if chance moves, plus 4 if bounded
 * double x 2  centre, spread
 * long x 2  fingerprint, lessons
 * int x 4   hidden units, radix, size of one role's tables, patterns
 *   for each pattern: int table, byte length, and a short for each cell
 *   for each number:  byte steps
 * the hidden part of each row, then the outputs, then the tables: each as a float unit, and a short for each weight in that unit
 * int       CRC-32 of all before
 * </pre>
 *
 * @param fingerprint see {@link Fingerprint}
 * @param lessons how many were learnt, which tells later training how gently to go on
 */
record SavedModel(Outline outline, Weights weights, long fingerprint, long lessons) {
    private static final int MAGIC = 'G' << 24 | 'T' << 16 | 'L' << 8 | 'M';
    private static final int VERSION = 1;
    private static final int MOST_MEGABYTES = 32;
    private static final int MOST_HIDDEN = 1_024;
    private static final int HEADER_BYTES = 65;

    byte[] toBytes() {
        Patterns patterns = weights.patterns;
        List<float[]> rows = weights.rows();
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES
                + patterns.all().stream()
                        .mapToInt(pattern -> 5 + 2 * pattern.cells().length)
                        .sum()
                + outline.numbers()
                + (rows.size() + 1) * (4 + 2 * weights.hidden)
                + (4 + 2 * weights.tables.length)
                + 4);
        Scale scale = outline.scale();
        out.putInt(MAGIC).putInt(VERSION).putInt(outline.seats()).putInt(outline.numbers());
        out.put((byte) ((outline.opposed() ? 1 : 0) + (outline.hasChance() ? 2 : 0) + (scale.bounded() ? 4 : 0)));
        out.putDouble(scale.centre()).putDouble(scale.spread());
        out.putLong(fingerprint).putLong(lessons);
        out.putInt(weights.hidden).putInt(patterns.radix());
        out.putInt(patterns.size()).putInt(patterns.all().size());
        for (Pattern pattern : patterns.all()) {
            out.putInt(pattern.table()).put((byte) pattern.cells().length);
            for (int cell : pattern.cells()) {
                out.putShort((short) cell);
            }
        }
        for (float[][] steps : weights.steps) {
            out.put((byte) steps.length);
        }
        rows.forEach(row -> write(row, weights.hidden, out));
        write(weights.outputs, weights.hidden, out);
        write(weights.tables, weights.tables.length, out);
        return out.putInt(checksum(out.array())).array();
    }

    private static void write(float[] weights, int count, ByteBuffer out) {
        float largest = Float.MIN_NORMAL * Short.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            largest = Math.max(largest, Math.abs(weights[i]));
        }
        float unit = largest / Short.MAX_VALUE;
        out.putFloat(unit);
        for (int i = 0; i < count; i++) {
            out.putShort((short) Math.rint(weights[i] / unit));
        }
    }

    /** Of all but the last four bytes. */
    private static int checksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length - 4);
        return (int) checksum.getValue();
    }

    static SavedModel fromBytes(byte[] bytes) {
        if (bytes.length > MOST_MEGABYTES << 20) {
            throw new IllegalArgumentException(
                    "A saved model has at most " + MOST_MEGABYTES + " MB, but these are " + bytes.length + " bytes.");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < 8 || in.getInt() != MAGIC) {
            throw new IllegalArgumentException("These " + bytes.length + " bytes are no saved model.");
        }
        int version = in.getInt();
        if (version != VERSION) {
            throw new IllegalArgumentException("The model is saved in version " + version
                    + " of the format, but this release reads only version " + VERSION + ".");
        }
        require(
                in.getInt(bytes.length - 4) == checksum(bytes),
                "its checksum is wrong. It was cut short or changed, as happens to a file that is copied as text");
        try {
            SavedModel model = read(in);
            require(in.remaining() == 4, "its length is wrong");
            return model;
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("The saved model is damaged: it ends too soon.", e);
        }
    }

    private static SavedModel read(ByteBuffer in) {
        int seats = within(in.getInt(), 1, Outline.MOST_SEATS, "seats");
        int numbers = within(in.getInt(), 1, Outline.MOST_NUMBERS, "numbers");
        int flags = within(in.get(), 0, 7, "flags");
        Scale scale = new Scale(in.getDouble(), in.getDouble(), (flags & 4) != 0);
        Outline outline = new Outline(seats, (flags & 1) != 0, (flags & 2) != 0, numbers, scale);
        long fingerprint = in.getLong();
        long lessons = in.getLong();
        require(
                Double.isFinite(scale.payoff(1)) && scale.spread() > 0 && lessons >= 0,
                "its scale or its training is impossible");
        require(seats == 2 || !outline.opposed(), "only two seats can be opposed");
        int hidden = within(in.getInt(), 0, MOST_HIDDEN, "hidden units");
        require(hidden % 2 == 0, "hidden units come in pairs");
        Weights weights = new Weights(outline, readPatterns(in, outline), hidden);
        for (int number = 0; number < numbers; number++) {
            int steps = Byte.toUnsignedInt(in.get());
            require(weights.hasRoomFor(steps), "it is too large");
            weights.allow(number, steps);
        }
        weights.rows().forEach(row -> read(row, hidden, in));
        read(weights.outputs, hidden, in);
        read(weights.tables, weights.tables.length, in);
        return new SavedModel(outline, weights, fingerprint, lessons);
    }

    private static Patterns readPatterns(ByteBuffer in, Outline outline) {
        int radix = within(in.getInt(), 2, Outline.HIGHEST_NUMBER + 1, "radix");
        int size = within(in.getInt(), 0, Patterns.MOST_WEIGHTS / outline.roles(), "size of the tables");
        List<Pattern> all = new ArrayList<>();
        for (int left = within(in.getInt(), 0, Patterns.MOST, "patterns"); left > 0; left--) {
            int table = within(in.getInt(), 0, size, "start of a table");
            int[] cells = new int[Byte.toUnsignedInt(in.get())];
            require(Patterns.power(radix, cells.length) <= size - table, "a table is too long");
            for (int i = 0; i < cells.length; i++) {
                cells[i] = within(in.getShort(), 0, outline.numbers() - 1, "cell");
            }
            all.add(new Pattern(cells, table));
        }
        return new Patterns(radix, all, size);
    }

    private static void read(float[] weights, int count, ByteBuffer in) {
        float unit = in.getFloat();
        require(unit > 0 && unit < 1_000, "a weight is impossible");
        for (int i = 0; i < count; i++) {
            weights[i] = in.getShort() * unit;
        }
    }

    private static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    "The saved model is damaged: it has " + value + " for its " + what + ".");
        }
        return value;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException("The saved model is damaged: " + problem + ".");
        }
    }
}
