/** The geometry of a rectangular grid: its cells, neighbours and lines. */
module io.github.gametoolbox.grid {
    requires static org.jspecify;

    exports io.github.gametoolbox.grid;
}
