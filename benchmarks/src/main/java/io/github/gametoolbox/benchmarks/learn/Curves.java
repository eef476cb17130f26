package io.github.gametoolbox.benchmarks.learn;

import java.util.List;
import java.util.Locale;

/** Two curves of a score against time, as an SVG picture. The time doubles from one mark to the next. */
final class Curves {
    record Point(double seconds, double percent) {}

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
    private final double longest;

    private Curves(double longest) {
        this.longest = longest;
    }

    static String svg(String oneName, List<Point> one, String otherName, List<Point> other) {
        Curves plot = new Curves(one.stream().mapToDouble(Point::seconds).reduce(2, Math::max));
        for (int percent = 0; percent <= 100; percent += 25) {
            plot.add("<path class='grid' d='M%d %.0fh%d'/>\n", LEFT, y(percent), WIDTH);
            plot.add("<text x='%d' y='%.0f' text-anchor='end'>%d%%</text>\n", LEFT - 8, y(percent) + 4, percent);
        }
        for (int seconds = 1; seconds <= plot.longest; seconds *= 2) {
            plot.add("<text x='%.0f' y='%d' text-anchor='middle'>%d</text>\n", plot.x(seconds), BOTTOM + 20, seconds);
        }
        plot.addCurve("one", oneName, one, LEFT);
        plot.addCurve("other", otherName, other, LEFT + 200);
        return plot.svg + "</svg>\n";
    }

    private void addCurve(String style, String name, List<Point> points, int legend) {
        add("<polyline class='%s' points='%d,22 %d,22'/>\n", style, legend, legend + 28);
        add("<text x='%d' y='26'>%s</text>\n<polyline class='%s' points='", legend + 34, name, style);
        points.forEach(point -> add("%.0f,%.0f ", x(point.seconds), y(point.percent)));
        svg.append("'/>\n");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }

    private double x(double seconds) {
        return LEFT + WIDTH * Math.log(seconds) / Math.log(longest);
    }

    private static double y(double percent) {
        return BOTTOM - 2.1 * percent;
    }
}
