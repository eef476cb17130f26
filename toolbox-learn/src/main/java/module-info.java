/** Learns to judge a game's positions by playing against itself. Start at {@link io.github.gametoolbox.learn.Learner}. */
module io.github.gametoolbox.learn {
    requires static org.jspecify;
    requires transitive io.github.gametoolbox.ai;
    requires transitive io.github.gametoolbox.grid;

    exports io.github.gametoolbox.learn;
}
