package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class OutputTest {
    @Test
    void aCellStaysText() {
        MarkdownTable table = new MarkdownTable("Name");
        table.row("a|b <i>*c*</i>\n_d_ \\ Test_L1");
        assertThat(table).hasToString("| Name |\n|---|\n| a\\|b \\<i\\>\\*c\\*\\</i\\> \\_d\\_ \\\\ Test_L1 |\n");
    }

    @Test
    void aNameInTheChartStaysText() throws Exception {
        String name = "</text><script>&]]>";
        Document svg = parse(
                BarChart.svg(List.of(new BarChart.Group(name + "\0", List.of(new BarChart.Bar(name, 1, "1", false))))));
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("text").item(2).getTextContent()).isEqualTo(name);
    }

    @Test
    void barsAreInProportion() throws Exception {
        List<BarChart.Bar> bars = List.of(new BarChart.Bar("a", 1, "1", false), new BarChart.Bar("b", 4, "4", false));
        Document svg = parse(BarChart.svg(List.of(new BarChart.Group("set", bars))));
        assertThat(width(svg, 2)).isPositive().isEqualTo(4 * width(svg, 1));
    }

    @Test
    void percentilesGoByNearestRank() {
        Samples samples = new Samples(
                IntStream.rangeClosed(1, 200).mapToDouble(i -> 201 - i).toArray());
        assertThat(List.of(samples.median(), samples.percentile(90), samples.percentile(99), samples.max()))
                .containsExactly(100.5, 180.0, 198.0, 200.0);
    }

    private static int width(Document svg, int rectangle) {
        return Integer.parseInt(svg.getElementsByTagName("rect")
                .item(rectangle)
                .getAttributes()
                .getNamedItem("width")
                .getNodeValue());
    }

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
    }
}
