package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.Words;
import java.util.Arrays;
import java.util.Locale;
import java.util.SortedMap;
import java.util.function.BiFunction;

/** Draws a {@link Playtest} as a web page. All its text is the library's own, so nothing needs escaping. */
record PlaytestPage(PlaytestCounts report) {
    private static final int MOST_COLUMNS = 40;

    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Playtest</title>
            <style>
              :root { color-scheme: light dark; }
              body { max-width: 44em; margin: auto; padding: 0 1em 2em; font: 16px/1.5 system-ui, sans-serif; }
              h2 { margin: 1.4em 0 0.3em; font-size: 1.15em; }
              p { margin: 0.3em 0; }
              svg { display: block; width: 100%; overflow: visible; fill: currentcolor; font-size: 14px; }
              rect { fill: #7b7ff0; }
              line { stroke: currentcolor; stroke-width: 2; }
              .guide { stroke-width: 1; opacity: 0.3; }
              small { opacity: 0.75; }
            </style>
            <h1>Playtest</h1>
            """;

    String html() {
        PlaytestWords words = new PlaytestWords(report);
        StringBuilder page = new StringBuilder(HEAD);
        words.sentences().forEach(sentence -> page.append("<p>" + sentence + "</p>\n"));
        page.append("<h2>Results</h2>\n");
        words.shares().forEach((name, share) -> page.append(bar(name, share)));
        page.append("<p><small>The thin lines, and the numbers in brackets, are 95% intervals.</small></p>\n");
        page.append("<h2>Games, by their number of moves</h2>\n");
        SortedMap<Integer, Integer> games = report.gamesByLength;
        page.append(columns(
                games.firstKey(),
                games.lastKey(),
                "games",
                (from, to) -> games.subMap(from, to + 1).values().stream()
                        .mapToDouble(count -> count)
                        .sum()));
        if (!report.widthsByTurn.isEmpty()) {
            page.append("<h2>Choices, by the number of the move</h2>\n");
            page.append(columns(
                    1,
                    report.widthsByTurn.size(),
                    "choices",
                    (from, to) -> report.widthsByTurn.subList(from - 1, to).stream()
                            .mapToDouble(Spread::mean)
                            .average()
                            .orElse(0)));
        }
        return page.append("</html>\n").toString();
    }

    private static String bar(String name, Figure share) {
        return format("""
                <svg height="48"><text y="16">%s: %s</text><line class="guide" y1="42" x2="100%%" y2="42"/>
                <rect y="22" width="%.2f%%" height="20"/><line x1="%.2f%%" y1="32" x2="%.2f%%" y2="32"/></svg>
                """, name, share.inPercent(), 100 * share.value(), 100 * share.atLeast(), 100 * share.atMost());
    }

    /** A column for each number from the first to the last, or for each run of them. */
    private static String columns(int first, int last, String unit, BiFunction<Integer, Integer, Double> heightOfRun) {
        int run = (last - first) / MOST_COLUMNS + 1;
        double[] heights = new double[(last - first) / run + 1];
        Arrays.setAll(
                heights,
                column -> heightOfRun.apply(first + column * run, Math.min(last, first + column * run + run - 1)));
        double highest = Arrays.stream(heights).max().orElse(1);
        double width = 100.0 / Math.max(8, heights.length);
        StringBuilder plot = new StringBuilder(format("""
                <svg height="200"><text y="14">%s %s</text><line class="guide" y1="20" x2="100%%" y2="20"/>
                <line class="guide" y1="180" x2="100%%" y2="180"/>
                """, Words.number(Math.rint(10 * highest) / 10), unit));
        for (int column = 0; column < heights.length; column++) {
            int from = first + column * run;
            double height = 160 * heights[column] / highest;
            plot.append(format(
                    "<rect x='%.2f%%' y='%.1f' width='%.2f%%' height='%.1f'><title>%s: %s %s</title></rect>\n",
                    column * width,
                    180 - height,
                    0.9 * width,
                    height,
                    run == 1 ? from : from + " to " + Math.min(last, from + run - 1),
                    Words.number(heights[column]),
                    unit));
            if (column % (heights.length / 10 + 1) == 0) {
                plot.append(format(
                        "<text x='%.2f%%' y='197' text-anchor='middle'>%d</text>\n", (column + 0.45) * width, from));
            }
        }
        return plot + "</svg>\n";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
