package io.github.gametoolbox.learn;

import static io.github.gametoolbox.learn.ModelInput.require;

import io.github.gametoolbox.learn.Wiring.Window;
import io.github.gametoolbox.learn.Wiring.Windows;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The bytes of a model. Users store them, so every later release must read this format. Numbers are big-endian.
 *
 * <pre>
 * int         "GTLM" in ASCII
 * int         the version, 1 or 2
 * int x 2     seats, numbers
 * byte        1 if opposed, plus 2 if chance moves, plus 4 if bounded, plus the flags of its other {@link Trait}s
 * double x 2  centre, spread
 * long x 2    fingerprint, lessons
 * ...         in version 1, see {@link TableJudge}. In version 2:
 *   int x 3     hidden units, radix, windows
 *     for each window: byte table, byte length, and a short for each cell
 *     for each seat:   a short for the place of each number
 *     a byte for the grain of each place, and then one for its top
 *     for each row of the {@link Wiring}: a float unit, and each weight in that unit, as a byte if there are windows, else as a short
 *   int         traces
 *     for each trace: an int seed if the game is dealt, int length, and an int mark and a short hint for each state
 * int         CRC-32 of all before
 * </pre>
 */
final class ModelFormat {
    private static final int MAGIC = 'G' << 24 | 'T' << 16 | 'L' << 8 | 'M';
    private static final int VERSION = 2;
    private static final int MOST_MEGABYTES = 32;
    private static final int MOST_HIDDEN = 1_023;

    private ModelFormat() {}

    /** The size of a model without its traces. */
    static int size(Wiring wiring) {
        int ofWindows = wiring.windows.all().stream()
                .mapToInt(window -> 2 + 2 * window.cells().length)
                .sum();
        return 69 + ofWindows + 2 * wiring.tops.length * (wiring.places.length + 1) + wiring.rows() * rowSize(wiring);
    }

    private static int rowSize(Wiring wiring) {
        return Float.BYTES + wiring.hidden * weightSize(wiring);
    }

    private static int weightSize(Wiring wiring) {
        return wiring.windows.all().isEmpty() ? Short.BYTES : Byte.BYTES;
    }

    static byte[] write(Outline outline, Weights weights, Identity identity, long lessons) {
        Wiring wiring = weights.wiring();
        int ofTraces = identity.traces().stream()
                .mapToInt(trace -> (outline.has(Trait.DEALT) ? 8 : 4) + 6 * trace.marks().length)
                .sum();
        ByteBuffer out = ByteBuffer.allocate(size(wiring) + ofTraces);
        Scale scale = outline.scale();
        out.putInt(MAGIC).putInt(VERSION).putInt(outline.seats()).putInt(outline.numbers());
        int ofTraits = outline.traits().stream().mapToInt(trait -> trait.flag).sum();
        out.put((byte) ((outline.opposed() ? 1 : 0) + (scale.bounded() ? 4 : 0) + ofTraits));
        out.putDouble(scale.centre()).putDouble(scale.spread());
        out.putLong(identity.fingerprint()).putLong(lessons);
        write(wiring, out);
        for (float[] row : weights.rows()) {
            write(row, weightSize(wiring), out);
        }
        out.putInt(identity.traces().size());
        for (Trace trace : identity.traces()) {
            if (outline.has(Trait.DEALT)) {
                out.putInt(trace.deal());
            }
            out.putInt(trace.marks().length);
            for (int ply = 0; ply < trace.marks().length; ply++) {
                out.putInt(trace.marks()[ply]).putShort((short) trace.hints()[ply]);
            }
        }
        return out.putInt(checksum(out.array())).array();
    }

    private static void write(Wiring wiring, ByteBuffer out) {
        out.putInt(wiring.hidden).putInt(wiring.windows.radix());
        out.putInt(wiring.windows.all().size());
        for (Window window : wiring.windows.all()) {
            out.put((byte) window.table()).put((byte) window.cells().length);
            Arrays.stream(window.cells()).forEach(cell -> out.putShort((short) cell));
        }
        Arrays.stream(wiring.places).flatMapToInt(Arrays::stream).forEach(place -> out.putShort((short) place));
        Arrays.stream(wiring.grains).forEach(grain -> out.put((byte) grain));
        Arrays.stream(wiring.tops).forEach(top -> out.put((byte) top));
    }

    private static void write(float[] row, int weightSize, ByteBuffer out) {
        float largest = 1e-9f;
        for (float weight : row) {
            largest = Math.max(largest, Math.abs(weight));
        }
        float unit = largest / (weightSize == 1 ? Byte.MAX_VALUE : Short.MAX_VALUE);
        out.putFloat(unit);
        for (float weight : row) {
            if (weightSize == 1) {
                out.put((byte) Math.rint(weight / unit));
            } else {
                out.putShort((short) Math.rint(weight / unit));
            }
        }
    }

    /** Of all but the last four bytes. */
    private static int checksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length - 4);
        return (int) checksum.getValue();
    }

    static SavedModel read(byte[] bytes) {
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
            SavedModel model = read(new ModelInput(in), version);
            require(in.remaining() == 4, "its length is wrong");
            return model;
        } catch (BufferUnderflowException e) {
            throw ModelInput.damaged("it ends too soon");
        }
    }

    private static SavedModel read(ModelInput in, int version) {
        int seats = in.intWithin(1, Outline.MOST_SEATS, "seats");
        int numbers = in.intWithin(1, Outline.MOST_NUMBERS, "numbers");
        int flags = in.byteWithin(0, version == 1 ? 7 : 63, "flags");
        Scale scale = new Scale(in.bytes().getDouble(), in.bytes().getDouble(), (flags & 4) != 0);
        Set<Trait> traits = EnumSet.allOf(Trait.class);
        traits.removeIf(trait -> (flags & trait.flag) == 0);
        Outline outline = new Outline(seats, (flags & 1) != 0, traits, numbers, scale);
        long fingerprint = in.bytes().getLong();
        long lessons = in.bytes().getLong();
        require(
                Double.isFinite(scale.payoff(1)) && scale.spread() > 0 && lessons >= 0,
                "its scale or its training is impossible");
        require(seats == 2 || !outline.opposed(), "only two seats can be opposed");
        if (version == 1) {
            return new SavedModel(
                    outline, new TableJudge(in, outline), null, new Identity(fingerprint, List.of()), lessons);
        }
        Wiring wiring = readWiring(in, outline);
        require((long) wiring.rows() * rowSize(wiring) < in.bytes().remaining(), "it ends too soon");
        Weights weights = new Weights(wiring);
        for (float[] row : weights.rows()) {
            in.fill(row, row.length, weightSize(wiring));
        }
        return new SavedModel(
                outline,
                new NetworkJudge(weights),
                weights,
                new Identity(fingerprint, readTraces(in, outline)),
                lessons);
    }

    private static Wiring readWiring(ModelInput in, Outline outline) {
        int hidden = in.intWithin(1, MOST_HIDDEN, "hidden units");
        require(hidden % Wiring.GROUP == 0, "hidden units come in threes");
        Windows windows = readWindows(in, outline.numbers());
        int[][] places = new int[outline.seats()][outline.numbers()];
        for (int[] ofSeat : places) {
            Arrays.setAll(ofSeat, any -> in.shortWithin(0, ofSeat.length - 1, "place of a number"));
            require(Arrays.stream(ofSeat).distinct().count() == ofSeat.length, "two numbers have one place");
        }
        int[] grains = new int[outline.numbers()];
        Arrays.setAll(grains, any -> in.byteWithin(1, Outline.HIGHEST_NUMBER, "grain"));
        int[] tops = in.nextBytes(outline.numbers());
        for (Window window : windows.all()) {
            require(
                    Arrays.stream(window.cells()).allMatch(cell -> tops[cell] < windows.radix()),
                    "a level is too high");
        }
        return new Wiring(outline.roles(), hidden, windows, places, grains, tops);
    }

    private static Windows readWindows(ModelInput in, int numbers) {
        Windows windows = new Windows(in.intWithin(1, Outline.HIGHEST_NUMBER + 1, "radix"), new ArrayList<>());
        List<Integer> lengths = new ArrayList<>();
        long rows = 0;
        for (int left = in.intWithin(0, Short.MAX_VALUE, "windows"); left > 0; left--) {
            Window window = new Window(in.byteWithin(0, lengths.size(), "table"), new int[in.nextByte()]);
            Arrays.setAll(window.cells(), any -> in.shortWithin(0, numbers - 1, "cell"));
            if (window.table() == lengths.size()) {
                lengths.add(window.cells().length);
                rows += windows.patterns(window);
            }
            require(
                    window.cells().length == lengths.get(window.table())
                            && rows < in.bytes().remaining(),
                    "a window does not fit its table");
            windows.all().add(window);
        }
        return windows;
    }

    private static List<Trace> readTraces(ModelInput in, Outline outline) {
        List<Trace> traces = new ArrayList<>();
        for (int left = in.intWithin(0, in.bytes().remaining(), "traces"); left > 0; left--) {
            int deal = outline.has(Trait.DEALT) ? in.bytes().getInt() : 0;
            int length = in.intWithin(1, in.bytes().remaining() / 6, "length of a trace");
            Trace trace = new Trace(deal, new int[length], new char[length]);
            for (int ply = 0; ply < length; ply++) {
                trace.marks()[ply] = in.bytes().getInt();
                trace.hints()[ply] = (char) in.bytes().getShort();
            }
            traces.add(trace);
        }
        return traces;
    }
}
