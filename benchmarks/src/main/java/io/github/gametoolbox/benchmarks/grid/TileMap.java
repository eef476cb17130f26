package io.github.gametoolbox.benchmarks.grid;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridText;
import io.github.gametoolbox.grid.Terrain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A map of Nathan Sturtevant's Moving AI benchmarks, with its scenarios. */
public record TileMap(String name, Grid2D<Boolean> open, List<Scenario> scenarios) {
    /** Their ratio is the square root of 2, to twelve digits. */
    private static final int STRAIGHT = 470_832;

    private static final int DIAGONAL = 665_857;
    private static final int HEADER_LINES = 4;

    /** Two cells, and the published length of the best path between them. */
    public record Scenario(GridPosition from, GridPosition to, double length) {
        /** Some files give six digits. */
        public boolean hasLength(double found) {
            return Math.abs(found - length) <= 1e-5 * length;
        }
    }

    /** Reads a {@code .map} file and the {@code .map.scen} beside it. */
    public static TileMap read(Path file) throws IOException {
        String picture = Files.readAllLines(file).stream().skip(HEADER_LINES).collect(Collectors.joining("\n"));
        Grid2D<Boolean> open = GridText.parse(picture, symbol -> symbol.equals(".") || symbol.equals("G"));
        List<Scenario> scenarios = Files.readAllLines(Path.of(file + ".scen")).stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .map(line -> scenario(line, open))
                .toList();
        return new TileMap(file.getFileName().toString().replaceFirst("\\.map$", ""), open, scenarios);
    }

    private static Scenario scenario(String line, Grid2D<Boolean> open) {
        String[] fields = line.strip().split("\\s+", -1);
        if (fields.length != 9) {
            throw new IllegalArgumentException("A scenario has 9 fields, unlike \"" + line + "\"");
        }
        GridPosition from = new GridPosition(Integer.parseInt(fields[4]), Integer.parseInt(fields[5]));
        GridPosition to = new GridPosition(Integer.parseInt(fields[6]), Integer.parseInt(fields[7]));
        if (!open.isInside(from) || !open.isInside(to)) {
            throw new IllegalArgumentException("The scenario \"" + line + "\" leaves the map");
        }
        return new Scenario(from, to, Double.parseDouble(fields[8]));
    }

    /** The rules of the scenarios, which jump point search serves. */
    public Terrain<Boolean> terrain() {
        return Terrain.of(open, cell -> cell).withStepCosts(STRAIGHT, DIAGONAL).withSolidCorners();
    }

    /** The same rules, with one more that forbids nothing but makes the terrain use A*. */
    public Terrain<Boolean> terrainWithUnits() {
        return terrain().withBlocked(cell -> false);
    }

    /** The length of a path between a scenario's cells, or NaN if it is no such path. */
    public double lengthOf(List<GridPosition> path, Scenario scenario) {
        if (path.isEmpty()
                || !path.get(0).equals(scenario.from())
                || !path.get(path.size() - 1).equals(scenario.to())) {
            return Double.NaN;
        }
        double length = 0;
        for (int i = 1; i < path.size(); i++) {
            GridPosition from = path.get(i - 1);
            length += allows(from, path.get(i)) ? Math.sqrt(from.manhattanDistance(path.get(i))) : Double.NaN;
        }
        return length;
    }

    boolean allows(GridPosition from, GridPosition to) {
        return from.chebyshevDistance(to) == 1
                && open.isInside(to)
                && open.get(from)
                && open.get(to)
                && open.get(from.x(), to.y())
                && open.get(to.x(), from.y());
    }
}
