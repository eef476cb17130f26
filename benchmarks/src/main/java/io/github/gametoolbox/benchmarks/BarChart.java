package io.github.gametoolbox.benchmarks;

import java.util.List;

/** Time ratios as an SVG picture. It paints its own background, so it also reads on a page whose theme is not the system's. */
final class BarChart {
    /** An open bar is a lower bound. */
    record Bar(String name, double ratio, String text, boolean open) {}

    /** The first bar is the one that the others are compared with. Each group has its own scale. */
    record Group(String title, List<Bar> bars) {}

    private static final String TITLE = "Time as a multiple of the first bar; shorter is faster";
    private static final int MARGIN = 16;
    private static final int ROW = 26;
    private static final int CHARACTER = 8;
    private static final int LONGEST_BAR = 380;
    private static final int ROOM_FOR_TEXT = 90;
    private static final String STYLE = """
            <style>
            text { font: 13px sans-serif; fill: #1f2328 } .title { font-weight: bold } .page { fill: #ffffff }
            .first { fill: #0969da } .other { fill: #818b98 } .open { fill: none; stroke: #818b98; stroke-dasharray: 4 3 }
            @media (prefers-color-scheme: dark) {
              text { fill: #f0f6fc } .page { fill: #0d1117 } .first { fill: #4493f8 }
            }
            </style>
            """;

    private BarChart() {}

    static String svg(List<Group> groups) {
        int longestName = groups.stream()
                .flatMap(group -> group.bars().stream())
                .mapToInt(bar -> bar.name().length())
                .max()
                .orElse(0);
        int left = 2 * MARGIN + CHARACTER * longestName;
        int width = left + LONGEST_BAR + ROOM_FOR_TEXT;
        int y = ROW;
        StringBuilder body = new StringBuilder(text("plain", MARGIN, y, TITLE));
        for (Group group : groups) {
            y += ROW + MARGIN / 2;
            body.append(text("title", MARGIN, y, group.title()));
            width = Math.max(width, 2 * MARGIN + CHARACTER * group.title().length());
            double longest = group.bars().stream().mapToDouble(Bar::ratio).reduce(1, Math::max);
            String style = "first";
            for (Bar bar : group.bars()) {
                y += ROW;
                int length = (int) Math.ceil(LONGEST_BAR * bar.ratio() / longest);
                body.append(text("plain", MARGIN, y, bar.name()))
                        .append(rectangle(bar.open() ? "open" : style, left, y - 14, length, 18))
                        .append(text("plain", left + length + CHARACTER, y, bar.text()));
                style = "other";
            }
        }
        int height = y + MARGIN;
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height + "\">\n<title>" + TITLE + "</title>\n" + STYLE
                + rectangle("page", 0, 0, width, height) + body + "</svg>\n";
    }

    private static String rectangle(String style, int x, int y, int width, int height) {
        return "<rect" + place(style, x, y) + " width=\"" + width + "\" height=\"" + height + "\"/>\n";
    }

    private static String text(String style, int x, int y, String text) {
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ");
        return "<text" + place(style, x, y) + ">" + escaped + "</text>\n";
    }

    private static String place(String style, int x, int y) {
        return " class=\"" + style + "\" x=\"" + x + "\" y=\"" + y + "\"";
    }
}
