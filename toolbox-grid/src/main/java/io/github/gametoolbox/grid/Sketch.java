package io.github.gametoolbox.grid;

/** A grid as a person wants to see it in a debugger or a failed test: in columns, and never very long. */
final class Sketch {
    private static final int LONGEST_SIDE = 32;
    private static final int LONGEST_LABEL = 16;
    private static final String CUT = "...";

    private Sketch() {}

    static String of(Grid2D<?> grid) {
        int width = Math.min(grid.width(), LONGEST_SIDE);
        int height = Math.min(grid.height(), LONGEST_SIDE);
        Grid2D<String> labels = Grid2D.generate(width, height, (x, y) -> label(String.valueOf(grid.get(x, y))));
        int room = 0;
        for (int index = 0; index < labels.size(); index++) {
            room = Math.max(room, length(labels.at(index)));
        }
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            text.append(y == 0 ? "" : "\n");
            for (int x = 0; x < width; x++) {
                String label = labels.get(x, y);
                text.append(" ".repeat(room - length(label) + (x == 0 ? 0 : 1))).append(label);
            }
            text.append(width < grid.width() ? " " + CUT : "");
        }
        if (labels.size() < grid.size()) {
            text.append("\n" + CUT + " (" + grid.width() + "x" + grid.height() + " in all)");
        }
        return text.toString();
    }

    /** A short form of a text, on one line, with control characters as Java escapes. */
    static String label(String text) {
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
