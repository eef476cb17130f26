module consumer {
    requires io.github.gametoolbox.ai;
    requires io.github.gametoolbox.grid;
}
