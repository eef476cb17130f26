package io.github.gametoolbox.grid.internal.text;

import org.jspecify.annotations.Nullable;

/** A grid as a person wants to see it in a debugger or a failed test: in columns, and never very long. */
public final class Sketch {
    private static final int LONGEST_SIDE = 32;
    private static final int LONGEST_LABEL = 16;
    private static final String CUT = "...";

    private Sketch() {}

    /** The cells are given row by row. */
    public static String of(@Nullable Object[] cells, int gridWidth) {
        int gridHeight = cells.length / gridWidth;
        int width = Math.min(gridWidth, LONGEST_SIDE);
        String[] labels = new String[width * Math.min(gridHeight, LONGEST_SIDE)];
        int room = 0;
        for (int i = 0; i < labels.length; i++) {
            labels[i] = label(String.valueOf(cells[i / width * gridWidth + i % width]));
            room = Math.max(room, length(labels[i]));
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < labels.length; i++) {
            text.append(i == 0 ? "" : i % width == 0 ? "\n" : " ");
            for (int used = length(labels[i]); used < room; used++) {
                text.append(' ');
            }
            text.append(labels[i]).append(i % width == width - 1 && width < gridWidth ? " " + CUT : "");
        }
        if (labels.length < cells.length) {
            text.append("\n" + CUT + " (" + gridWidth + "x" + gridHeight + " in all)");
        }
        return text.toString();
    }

    /** A short form of a text, on one line, with control characters as Java escapes. */
    public static String label(String text) {
        boolean cut = length(text) > LONGEST_LABEL;
        String kept = cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_LABEL - CUT.length())) + CUT : text;
        StringBuilder label = new StringBuilder();
        for (int i = 0; i < kept.length(); i++) {
            char c = kept.charAt(i);
            if (Character.isISOControl(c)) {
                label.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else {
                label.append(c);
            }
        }
        return label.toString();
    }

    private static int length(String text) {
        return text.codePointCount(0, text.length());
    }
}
