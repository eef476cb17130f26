/** The geometry of a rectangular grid: its cells, neighbours, lines, symmetries, areas and paths. */
module io.github.gametoolbox.grid {
    requires static org.jspecify;

    exports io.github.gametoolbox.grid;
}
