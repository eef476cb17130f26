/** The geometry of a rectangular grid: its cells, neighbours, lines, symmetries, areas, paths and sight. */
module io.github.gametoolbox.grid {
    requires static org.jspecify;

    exports io.github.gametoolbox.grid;
}
