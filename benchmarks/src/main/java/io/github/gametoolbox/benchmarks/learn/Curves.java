package io.github.gametoolbox.benchmarks.learn;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One or two curves of a score against time, as an SVG picture. The scale of time is logarithmic. */
final class Curves {
    private static final int LEFT = 60;
    private static final int WIDTH = 480;
    private static final int BOTTOM = 260;
    private static final String HEAD = """
            <svg xmlns="http://www.w3.org/2000/svg" role="img" width="570" height="310" viewBox="0 0 570 310">
            <title>Games won, against the seconds of training</title>
            <style>
            text { font: 13px sans-serif; fill: #1f2328 } .page { fill: #ffffff } .grid { stroke: #818b98; opacity: 0.3 }
            polyline { fill: none; stroke-width: 2.5 } .one { stroke: #0969da } .other { stroke: #d1711f; stroke-dasharray: 7 4 }
            @media (prefers-color-scheme: dark) { text { fill: #f0f6fc } .page { fill: #0d1117 } .one { stroke: #4493f8 } }
            </style>
            <rect class="page" width="570" height="310"/>
            <text x="300" y="302" text-anchor="middle">seconds of training</text>
            """;

    private final StringBuilder svg = new StringBuilder(HEAD);
    private final List<Integer> times;

    private Curves(List<Integer> times) {
        this.times = times;
    }

    /** Each curve has a score in percent for each of the times, which are in seconds and rise. */
    static String svg(List<Integer> times, Map<String, List<Double>> curves) {
        Curves plot = new Curves(times);
        for (int percent = 0; percent <= 100; percent += 25) {
            plot.add("<path class='grid' d='M%d %.0fh%d'/>\n", LEFT, y(percent), WIDTH);
            plot.add("<text x='%d' y='%.0f' text-anchor='end'>%d%%</text>\n", LEFT - 8, y(percent) + 4, percent);
        }
        for (int seconds : times) {
            plot.add("<text x='%.0f' y='%d' text-anchor='middle'>%d</text>\n", plot.x(seconds), BOTTOM + 20, seconds);
        }
        int count = 0;
        for (Map.Entry<String, List<Double>> curve : curves.entrySet()) {
            plot.addCurve(count == 0 ? "one" : "other", curve.getKey(), curve.getValue(), 14 + 18 * count);
            count++;
        }
        return plot.svg + "</svg>\n";
    }

    private void addCurve(String style, String name, List<Double> scores, int legend) {
        add("<polyline class='%s' points='%d,%d %d,%d'/>\n", style, LEFT, legend, LEFT + 28, legend);
        add(
                "<text x='%d' y='%d'>%s</text>\n<polyline class='%s' points='",
                LEFT + 34, legend + 4, name.replace("&", "&amp;").replace("<", "&lt;"), style);
        for (int i = 0; i < times.size(); i++) {
            add("%.0f,%.0f ", x(times.get(i)), y(scores.get(i)));
        }
        svg.append("'/>\n");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }

    private double x(int seconds) {
        double shortest = times.get(0);
        double longest = Math.max(2 * shortest, times.get(times.size() - 1));
        return LEFT + WIDTH * Math.log(seconds / shortest) / Math.log(longest / shortest);
    }

    private static double y(double percent) {
        return BOTTOM - 2.1 * percent;
    }
}
