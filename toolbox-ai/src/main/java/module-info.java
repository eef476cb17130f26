/** Plays and solves any two-player game from its rules alone. Start at {@link io.github.gametoolbox.ai}. */
module io.github.gametoolbox.ai {
    requires static org.jspecify;

    exports io.github.gametoolbox.ai;
    exports io.github.gametoolbox.ai.check;
    exports io.github.gametoolbox.ai.play;
    exports io.github.gametoolbox.ai.tabletop;
}
