package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.play.Standing;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far a training has come. The strength is measured after 250 games, and again whenever their number has doubled. In those
 * matches a model looks only one move ahead, so an engine plays much better with it.
 *
 * @param <S> the type of a state
 */
public final class Progress<S> {
    private static final int BAR = 20;
    private static final String BARS = "####################--------------------";

    private final Model<S> model;
    private final long games;
    private final long nodes;
    private final Duration elapsed;
    private final @Nullable Standing againstRandom;
    private final @Nullable Standing againstEarlier;

    Progress(
            Model<S> model,
            long games,
            long nodes,
            Duration elapsed,
            @Nullable Standing againstRandom,
            @Nullable Standing againstEarlier) {
        this.model = model;
        this.games = games;
        this.nodes = nodes;
        this.elapsed = elapsed;
        this.againstRandom = againstRandom;
        this.againstEarlier = againstEarlier;
    }

    /** {@return the best model so far} */
    public Model<S> model() {
        return model;
    }

    /** {@return how many games this training has learnt from} */
    public long games() {
        return games;
    }

    /** {@return the calls of <code>play</code> so far, which is what a limit of nodes counts} */
    public long nodes() {
        return nodes;
    }

    /** {@return the time since the training began} */
    public Duration elapsed() {
        return elapsed;
    }

    /** {@return the latest match against players who move at random; empty before the first} */
    public Optional<Standing> againstRandom() {
        return Optional.ofNullable(againstRandom);
    }

    /**
     * {@return the latest match against the best of the models that were measured earlier; empty before the first} While it has
     * a clear lead, more training pays.
     */
    public Optional<Standing> againstEarlier() {
        return Optional.ofNullable(againstEarlier);
    }

    /** A line for a training that takes so long. It has 79 characters, so that the next one can overwrite it. */
    String bar(Duration time) {
        int done = (int) Math.min(BAR, BAR * elapsed.toMillis() / Math.max(1, time.toMillis()));
        String line = String.format(Locale.ROOT, "[%s] %,d games", BARS.substring(BAR - done, 2 * BAR - done), games)
                + (againstEarlier == null
                        ? ""
                        : String.format(
                                Locale.ROOT, ", wins %.0f%% against an earlier self", 100 * againstEarlier.winRate()));
        return String.format(Locale.ROOT, "%-79s", line);
    }

    /** {@return a line such as "12 s, 8,300 games: wins 100% against random moves, 64% against an earlier self"} */
    @Override
    public String toString() {
        String line = String.format(Locale.ROOT, "%d s, %,d games", elapsed.toMillis() / 1_000, games);
        return againstRandom == null || againstEarlier == null
                ? line
                : String.format(
                        Locale.ROOT,
                        "%s: wins %.0f%% against random moves, %.0f%% against an earlier self",
                        line,
                        100 * againstRandom.winRate(),
                        100 * againstEarlier.winRate());
    }
}
