/**
 * Plays and solves games from their rules alone. Start at {@link io.github.gametoolbox.ai} for two players, and at
 * {@link io.github.gametoolbox.ai.tabletop} for dice, secrets or any number of seats.
 */
module io.github.gametoolbox.ai {
    requires static org.jspecify;

    exports io.github.gametoolbox.ai;
    exports io.github.gametoolbox.ai.check;
    exports io.github.gametoolbox.ai.play;
    exports io.github.gametoolbox.ai.tabletop;
}
