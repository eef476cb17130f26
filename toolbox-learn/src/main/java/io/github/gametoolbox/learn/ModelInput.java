package io.github.gametoolbox.learn;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads the parts of a saved model, and refuses what no training can have written. */
record ModelInput(ByteBuffer bytes) {
    int intWithin(int least, int most, String what) {
        return within(bytes.getInt(), least, most, what);
    }

    int shortWithin(int least, int most, String what) {
        return within(bytes.getShort(), least, most, what);
    }

    int byteWithin(int least, int most, String what) {
        return within(nextByte(), least, most, what);
    }

    /** From 0 to 255. */
    int nextByte() {
        return Byte.toUnsignedInt(bytes.get());
    }

    int[] nextBytes(int count) {
        int[] values = new int[count];
        Arrays.setAll(values, any -> nextByte());
        return values;
    }

    /** Reads a unit and so many weights, of one or two bytes each, into the start of a row. It gives that row. */
    float[] fill(float[] row, int count, int bytesOfAWeight) {
        float unit = bytes.getFloat();
        require(unit > 0 && unit < 1_000, "a weight is impossible");
        for (int i = 0; i < count; i++) {
            row[i] = (bytesOfAWeight == 1 ? bytes.get() : bytes.getShort()) * unit;
        }
        return row;
    }

    private static int within(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw damaged("it has " + value + " for its " + what);
        }
        return value;
    }

    static void require(boolean holds, String problem) {
        if (!holds) {
            throw damaged(problem);
        }
    }

    static IllegalArgumentException damaged(String problem) {
        return new IllegalArgumentException("The saved model is damaged: " + problem + ".");
    }
}
