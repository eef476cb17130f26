package io.github.gametoolbox.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/**
 * Pins what the methods of release 0.1.0 answer on random maps. Each number is the hash of the answers as text, and was
 * computed by this same code with that release's jar. Of a path only the cost counts, since it may be any cheapest one.
 */
class ReleasedAnswersTest {
    private static final int MAPS = 400;

    private interface Question {
        Object ask(Grid2D<Integer> map, Terrain<Integer> land, GridPosition cell);
    }

    private static int hashOf(Question question) {
        Random random = new Random(1);
        int hash = 0;
        for (int rules = 0; rules < MAPS; rules++) {
            Grid2D<Integer> map =
                    Grid2D.generate(1 + random.nextInt(14), 1 + random.nextInt(14), (x, y) -> random.nextInt(4));
            Terrain<Integer> land = Terrain.of(map, n -> n != 0);
            land = (rules & 1) == 0 ? land : land.withDiagonals();
            land = (rules & 2) == 0 ? land : land.withSolidCorners();
            land = (rules & 4) == 0 ? land : land.withWrapping();
            land = (rules & 8) == 0 ? land : land.withSteps((from, to) -> to <= from + 1);
            land = (rules & 16) == 0 ? land : land.withCosts(n -> n - 1);
            GridPosition cell = new GridPosition(random.nextInt(map.width()), random.nextInt(map.height()));
            hash = 31 * hash + question.ask(map, land, cell).toString().hashCode();
        }
        return hash;
    }

    private static List<Object> forEachCell(Grid2D<?> map, Function<GridPosition, Object> answer) {
        return map.stream().map(GridCell::position).map(answer).toList();
    }

    @Test
    void areas() {
        assertThat(hashOf((map, land, cell) -> List.of(land.floodFill(cell), land.regions())))
                .isEqualTo(-2040996185);
    }

    @Test
    void distances() {
        assertThat(hashOf((map, land, cell) -> {
                    Distances all = land.distancesFrom(List.of(cell, new GridPosition(0, 0)));
                    return List.of(
                            all.within(4),
                            forEachCell(map, to -> all.distanceTo(to).orElse(-1)));
                }))
                .isEqualTo(472576439);
    }

    @Test
    void paths() {
        assertThat(hashOf((map, land, cell) -> forEachCell(
                        map,
                        to -> List.of(
                                land.withCosts(n -> n)
                                        .findPath(cell, to)
                                        .map(path ->
                                                path.stream().mapToInt(map::get).sum())
                                        .orElse(-1),
                                land.findPath(cell, to).isPresent()))))
                .isEqualTo(-688298669);
        assertThat(hashOf((map, land, cell) -> forEachCell(
                        map,
                        to -> Terrain.of(map, n -> n != 0)
                                .withDiagonals()
                                .findPath(cell, to)
                                .map(List::size)
                                .orElse(-1))))
                .isEqualTo(-1564943297);
    }

    @Test
    void sight() {
        assertThat(hashOf((map, land, cell) -> forEachCell(map, to -> land.canSee(cell, to))))
                .isEqualTo(-630752329);
    }

    @Test
    void linesAndText() {
        assertThat(hashOf((map, land, cell) -> List.of(
                        map.lines(3),
                        map.linesThrough(cell, 3),
                        map.findLine(3, n -> n == 1).map(List::copyOf).orElse(List.of()),
                        map.findLineThrough(cell, 3, n -> n > 1)
                                .map(List::copyOf)
                                .orElse(List.of()),
                        map.neighbours(cell, true).stream()
                                .map(GridCell::position)
                                .toList(),
                        GridText.parse(GridText.print(map)))))
                .isEqualTo(-1060378945);
    }
}
