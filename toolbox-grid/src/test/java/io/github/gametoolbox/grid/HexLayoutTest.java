package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Holds each layout to where its hexes are drawn, with neighbours 1 apart. */
class HexLayoutTest {
    private static final double ROW = Math.sqrt(3) / 2;

    private static double[] centre(HexLayout layout, GridPosition hex) {
        int x = hex.x();
        int y = hex.y();
        return switch (layout) {
            case AXIAL -> new double[] {x + y / 2.0, y * ROW};
            case ODD_ROWS -> new double[] {x + (y & 1) / 2.0, y * ROW};
            case EVEN_ROWS -> new double[] {x - (y & 1) / 2.0, y * ROW};
            case ODD_COLUMNS -> new double[] {x * ROW, y + (x & 1) / 2.0};
            case EVEN_COLUMNS -> new double[] {x * ROW, y - (x & 1) / 2.0};
        };
    }

    private static double gap(double[] a, double[] b) {
        return Math.hypot(a[0] - b[0], a[1] - b[1]);
    }

    @Provide
    Arbitrary<GridPosition> hexes() {
        Arbitrary<Integer> coordinate = Arbitraries.integers().between(-12, 12);
        return Combinators.combine(coordinate, coordinate).as(GridPosition::new);
    }

    @Property(seed = "41", tries = 200)
    void neighboursAreTheHexesThatTouch(@ForAll HexLayout layout, @ForAll("hexes") GridPosition hex) {
        assertThat(layout.neighbours(hex))
                .containsExactlyInAnyOrderElementsOf(Direction.ALL.stream()
                        .map(hex::step)
                        .filter(near -> gap(centre(layout, hex), centre(layout, near)) < 1.01)
                        .toList());
    }

    @Property(seed = "42", tries = 100)
    void ringsAndRangesGrowByNeighbours(
            @ForAll HexLayout layout, @ForAll("hexes") GridPosition centre, @ForAll @IntRange(max = 5) int radius) {
        Set<GridPosition> range = new HashSet<>(Set.of(centre));
        Set<GridPosition> ring = Set.of(centre);
        for (int i = 0; i < radius; i++) {
            ring = ring.stream()
                    .flatMap(hex -> layout.neighbours(hex).stream())
                    .filter(range::add)
                    .collect(Collectors.toSet());
        }
        assertThat(layout.ring(centre, radius))
                .containsExactlyInAnyOrderElementsOf(ring)
                .allMatch(hex -> layout.distance(centre, hex) == radius);
        assertThat(layout.range(centre, radius))
                .containsExactlyInAnyOrderElementsOf(range)
                .isSortedAccordingTo(Comparator.comparingInt(GridPosition::y).thenComparingInt(GridPosition::x));
    }

    @Property(seed = "43", tries = 400)
    void aLineTakesTheNearestHexAtEachStepFromEitherEnd(
            @ForAll HexLayout layout, @ForAll("hexes") GridPosition from, @ForAll("hexes") GridPosition to) {
        List<GridPosition> line = new ArrayList<>(layout.line(from, to));
        assertThat(line).hasSize(layout.distance(from, to) + 1).startsWith(from).endsWith(to);
        double[] a = centre(layout, from);
        double[] b = centre(layout, to);
        for (int i = 1; i < line.size(); i++) {
            double share = i / (line.size() - 1.0);
            double[] point = {a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])};
            assertThat(gap(point, centre(layout, line.get(i)))).isLessThan(0.501);
            assertThat(layout.distance(line.get(i - 1), line.get(i))).isEqualTo(1);
        }
        Collections.reverse(line);
        assertThat(layout.line(to, from)).isEqualTo(line);
    }

    @Property(seed = "44", tries = 500)
    void theHexUnderAPixelHasTheNearestCentre(
            @ForAll HexLayout layout, @ForAll("hexes") GridPosition near, @ForAll long seed) {
        Random random = new Random(seed);
        double width = random.nextDouble(1, 99);
        double height = random.nextDouble(1, 99);
        boolean columns = layout.name().endsWith("COLUMNS");
        double scaleX = columns ? width * ROW : width;
        double scaleY = columns ? height : height * ROW;
        double left = layout.centreX(at(0, 0), width);
        double top = layout.centreY(at(0, 0), height);
        double[] centre = centre(layout, near);
        assertThat(layout.centreX(near, width)).isCloseTo(left + scaleX * centre[0], within(1e-9));
        assertThat(layout.centreY(near, height)).isCloseTo(top + scaleY * centre[1], within(1e-9));

        double[] point = {centre[0] + random.nextDouble(-1, 1), centre[1] + random.nextDouble(-1, 1)};
        assertThat(layout.hexAt(left + scaleX * point[0], top + scaleY * point[1], width, height))
                .isEqualTo(Collections.min(
                        layout.range(near, 3), Comparator.comparingDouble(hex -> gap(point, centre(layout, hex)))));
    }

    @Test
    void aGridsPictureBeginsAtPixelZero() {
        List<GridPosition> hexes = Boards.everywhere(new Grid2D<>(3, 3, 0));
        for (HexLayout layout : HexLayout.values()) {
            assertThat(hexes.stream()
                            .mapToDouble(hex -> layout.centreX(hex, 28))
                            .min())
                    .hasValue(14);
            assertThat(hexes.stream()
                            .mapToDouble(hex -> layout.centreY(hex, 32))
                            .min())
                    .hasValue(16);
        }
    }

    @Test
    void badPixelsAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HexLayout.AXIAL.centreY(at(0, 0), 0))
                .withMessage("A hex's height must be a finite number above 0, not 0.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HexLayout.AXIAL.hexAt(1, 2, Double.NaN, 3))
                .withMessage("A hex's width must be a finite number above 0, not NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HexLayout.AXIAL.hexAt(Double.NaN, 2, 3, 3))
                .withMessage("A pixel must be finite, not (NaN, 2.0)");
        for (HexLayout layout : HexLayout.values()) {
            assertThatThrownBy(() -> layout.hexAt(1e300, 1e300, 3, 3)).isInstanceOf(ArithmeticException.class);
        }
    }

    @Test
    void aRingGoesClockwiseFromTheRight() {
        assertThat(HexLayout.AXIAL.neighbours(at(0, 0)))
                .containsExactly(at(1, 0), at(0, 1), at(-1, 1), at(-1, 0), at(0, -1), at(1, -1));
    }

    @Test
    void regionsFollowTheLayout() {
        Terrain<String> land = Terrain.of(GridText.parse("o.\n.o"), "o"::equals);
        assertThat(land.withHexes(HexLayout.ODD_ROWS).regions()).hasSize(2);
        assertThat(land.withHexes(HexLayout.EVEN_ROWS).regions()).hasSize(1);
    }

    @Test
    void aHugeShapeIsRefusedAtOnce() {
        int most = Integer.MAX_VALUE;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HexLayout.AXIAL.range(at(0, 0), most))
                .withMessage("The range has more than 10000000 hexes, which is the limit");
        assertThatIllegalArgumentException().isThrownBy(() -> HexLayout.AXIAL.ring(at(0, 0), most));
        assertThatIllegalArgumentException().isThrownBy(() -> HexLayout.AXIAL.line(at(-most, 0), at(most, most)));
        assertThatThrownBy(() -> HexLayout.AXIAL.neighbours(at(most, 0))).isInstanceOf(ArithmeticException.class);
    }
}
