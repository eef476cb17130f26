package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays the games of a {@link Playtest}. */
final class Playtester<S, M> {
    private static final long NANOS_BETWEEN_LINES = 5_000_000_000L;

    private final Rules<S, M> rules;
    private final int maxPlies;
    private final DoubleConsumer progress;
    private final int games;
    private final SplitMix seeds;
    private final PlaytestCounts counts;
    private int begun;
    private long lastLine = System.nanoTime();

    /** A game between equals. Some come with a set in which a stronger player has had each seat once. */
    private record Trial(PlayedGame game, @Nullable Standing ofTheStronger) {}

    Playtester(Rules<S, M> rules, int maxPlies, @Nullable DoubleConsumer progress, int games, long seed) {
        if (games < 1) {
            throw new IllegalArgumentException("A playtest needs at least 1 game, but got " + games);
        }
        this.rules = rules;
        this.maxPlies = maxPlies;
        this.progress = progress != null ? progress : this::print;
        this.games = games;
        seeds = new SplitMix(seed);
        counts = new PlaytestCounts(rules.seats());
    }

    Playtest with(Strategy<S, M> player) {
        Rotation<S, M> equals = new Rotation<>(player, player, maxPlies);
        new Jobs<>(games, () -> job(equals, null)).inTurn(this::count);
        return new Playtest(counts);
    }

    Playtest withSkill(BiFunction<Limits, Long, Strategy<S, M>> players, long nodes, int threads) {
        if (nodes < 4) {
            throw new IllegalArgumentException("A playtest needs 4 nodes or more for a move, but got " + nodes);
        }
        Function<Long, Strategy<S, M>> player = limit -> players.apply(Limits.nodes(limit), seeds.nextLong());
        new Jobs<>(games, () -> {
                    Strategy<S, M> all = player.apply(nodes);
                    Rotation<S, M> unequal = begun++ % rules.seats() == 0
                            ? new Rotation<>(player.apply(nodes), player.apply(nodes / 4), maxPlies)
                            : null;
                    return job(new Rotation<>(all, all, maxPlies), unequal);
                })
                .inParallel(threads, this::count);
        return new Playtest(counts);
    }

    private Supplier<Trial> job(Rotation<S, M> equals, @Nullable Rotation<S, M> unequal) {
        Round<S, M> start = Round.of(rules, seeds.nextLong());
        return () -> new Trial(PlayedGame.of(equals.game(start, 0)), unequal == null ? null : unequal.set(start));
    }

    private void count(Trial trial) {
        counts.count(trial.game, trial.ofTheStronger);
        progress.accept((double) counts.games() / games);
    }

    private void print(double share) {
        if (share < 1 && System.nanoTime() - lastLine >= NANOS_BETWEEN_LINES) {
            lastLine = System.nanoTime();
            System.err.println("Playtest: " + counts.games() + " of " + games + " games");
        }
    }
}
