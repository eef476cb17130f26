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
 * int       the version, 1 or 2
 * int x 2   seats, numbers
 * byte      1 if opposed, plus 2 if chance moves, plus 4 if bounded
 * double x 2  centre, spread
 * long x 2  fingerprint, lessons
 * int x 4   hidden units, radix, size of one role's tables, patterns
 *   for each pattern: int table, byte length, and a short for each cell
 *   for each number:  byte grain (not in version 1, where it is 1)
 *   for each number:  byte steps
 * the hidden part of each row, then the outputs, then the tables: each as a float unit, and a short for each weight in that unit
 * int       traces (not in version 1, which has none)
 *   for each trace: int length, and an int mark and a short hint for each state
 * int       CRC-32 of all before
 * </pre>
 *
 * @param lessons how many were learnt, which tells later training how gently to go on
 */
record SavedModel(Outline outline, Weights weights, Identity identity, long lessons) {
    private static final int MAGIC = 'G' << 24 | 'T' << 16 | 'L' << 8 | 'M';
    private static final int VERSION = 2;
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
                + 2 * outline.numbers()
                + (rows.size() + 1) * (4 + 2 * weights.hidden)
                + (4 + 2 * weights.tables.length)
                + 4
                + identity.traces().stream()
                        .mapToInt(trace -> 4 + 6 * trace.marks().length)
                        .sum()
                + 4);
        Scale scale = outline.scale();
        out.putInt(MAGIC).putInt(VERSION).putInt(outline.seats()).putInt(outline.numbers());
        out.put((byte) ((outline.opposed() ? 1 : 0) + (outline.hasChance() ? 2 : 0) + (scale.bounded() ? 4 : 0)));
        out.putDouble(scale.centre()).putDouble(scale.spread());
        out.putLong(identity.fingerprint()).putLong(lessons);
        out.putInt(weights.hidden).putInt(patterns.radix());
        out.putInt(patterns.size()).putInt(patterns.all().size());
        for (Pattern pattern : patterns.all()) {
            out.putInt(pattern.table()).put((byte) pattern.cells().length);
            for (int cell : pattern.cells()) {
                out.putShort((short) cell);
            }
        }
        for (int grain : weights.grains) {
            out.put((byte) grain);
        }
        for (float[][] steps : weights.steps) {
            out.put((byte) steps.length);
        }
        rows.forEach(row -> write(row, weights.hidden, out));
        write(weights.outputs, weights.hidden, out);
        write(weights.tables, weights.tables.length, out);
        out.putInt(identity.traces().size());
        for (Trace trace : identity.traces()) {
            out.putInt(trace.marks().length);
            for (int ply = 0; ply < trace.marks().length; ply++) {
                out.putInt(trace.marks()[ply]).putShort((short) trace.hints()[ply]);
            }
        }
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
        if (version < 1 || version > VERSION) {
            throw new IllegalArgumentException("The model is saved in version " + version
                    + " of the format, but this release reads only versions 1 to " + VERSION + ".");
        }
        require(
                in.getInt(bytes.length - 4) == checksum(bytes),
                "its checksum is wrong. It was cut short or changed, as happens to a file that is copied as text");
        try {
            SavedModel model = read(in, version);
            require(in.remaining() == 4, "its length is wrong");
            return model;
        } catch (BufferUnderflowException e) {
            throw new IllegalArgumentException("The saved model is damaged: it ends too soon.", e);
        }
    }

    private static SavedModel read(ByteBuffer in, int version) {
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
        Patterns patterns = readPatterns(in, outline);
        int[] grains = new int[numbers];
        for (int number = 0; number < numbers; number++) {
            grains[number] =
                    version == 1 ? 1 : within(Byte.toUnsignedInt(in.get()), 1, Outline.HIGHEST_NUMBER, "grain");
        }
        Weights weights = new Weights(outline, patterns, hidden, grains);
        for (int number = 0; number < numbers; number++) {
            int steps = Byte.toUnsignedInt(in.get());
            require(weights.hasRoomFor(steps), "it is too large");
            require(steps <= Weights.level(Outline.HIGHEST_NUMBER, grains[number]), "a number has too many steps");
            weights.allow(number, steps * grains[number]);
        }
        weights.rows().forEach(row -> read(row, hidden, in));
        read(weights.outputs, hidden, in);
        read(weights.tables, weights.tables.length, in);
        return new SavedModel(
                outline, weights, new Identity(fingerprint, version == 1 ? List.of() : readTraces(in)), lessons);
    }

    private static List<Trace> readTraces(ByteBuffer in) {
        List<Trace> traces = new ArrayList<>();
        for (int left = within(in.getInt(), 0, in.remaining(), "traces"); left > 0; left--) {
            int length = within(in.getInt(), 1, in.remaining() / 6, "length of a trace");
            Trace trace = new Trace(new int[length], new char[length]);
            for (int ply = 0; ply < length; ply++) {
                trace.marks()[ply] = in.getInt();
                trace.hints()[ply] = (char) in.getShort();
            }
            traces.add(trace);
        }
        return traces;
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
