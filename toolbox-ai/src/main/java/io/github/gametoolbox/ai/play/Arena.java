package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Measures one player against another.
 *
 * <pre>{@code
 * Match match = new Arena<>(start).play(challenger, champion, 200, 4711);
 * boolean stronger = match.eloAtLeast() > 0;
 * }</pre>
 *
 * <p>Games come in pairs. Each pair begins with a few random moves, so that even players who never vary give different
 * games, and is played from both sides, so that a lopsided opening favours neither. For a game with dice, secrets or
 * any number of seats, start with {@link #tabletop tabletop}.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Arena<S extends GameState<S, M>, M> {
    private static final int DEFAULT_OPENING_PLIES = 4;
    private static final int DEFAULT_MAX_PLIES = 1_000;

    /** Holds the rules and the lengths of the openings and the games. */
    private final Tabletop<S, M> settings;

    /**
     * Sets up an arena with openings of 4 plies, and games of up to 1,000 more.
     *
     * @param start where each opening begins
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Arena(S start) {
        this(new Tabletop<>(stillOn(Rules.<S, M>of(start), start), DEFAULT_OPENING_PLIES, DEFAULT_MAX_PLIES, null));
    }

    private Arena(Tabletop<S, M> settings) {
        this.settings = settings;
    }

    private static <S, M> Rules<S, M> stillOn(Rules<S, M> rules, S start) {
        if (rules.payoffs(start) != null) {
            throw new IllegalArgumentException("An arena needs a game that is still on, but got: " + start);
        }
        return rules;
    }

    /**
     * Chooses the length of the random openings. An opening stops short of a move that would end the game.
     *
     * @param plies the number of random moves. With 0, the interval means something only if a player varies its play.
     * @return an arena like this one, with such openings
     * @throws IllegalArgumentException if {@code plies} is negative
     */
    public Arena<S, M> withOpeningPlies(int plies) {
        return new Arena<>(settings.withOpeningPlies(plies));
    }

    /**
     * Chooses when a game counts as endless. It is then a draw, and {@link Match#unfinished()} counts it.
     *
     * @param plies the most moves after the opening, of both sides together; 1,000 by default
     * @return an arena like this one, with that limit
     * @throws IllegalArgumentException if {@code plies} is below 1
     */
    public Arena<S, M> withMaxPlies(int plies) {
        return new Arena<>(settings.withMaxPlies(plies));
    }

    /**
     * Chooses who hears how far a playtest is, as {@link Tabletop#withProgress} does.
     *
     * @param progress is given the share of the games that are done
     * @return an arena like this one, with that listener
     */
    public Arena<S, M> withProgress(DoubleConsumer progress) {
        return new Arena<>(settings.withProgress(progress));
    }

    /**
     * Plays a match on the calling thread. What a player or the game throws reaches the caller unchanged.
     *
     * @param player the player to measure
     * @param opponent the player to measure against
     * @param games an even number, at least 2
     * @param seed chooses the openings
     * @return the result from the point of view of {@code player}
     * @throws IllegalArgumentException if the number of games is odd or below 2
     * @throws IllegalStateException if a player chooses a move that is not legal
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public Match play(Player<S, M> player, Player<S, M> opponent, int games, long seed) {
        Rotation<S, M> rotation = new Rotation<>(player, opponent, settings.maxPlies);
        return Jobs.sum(Match::new, pairs(() -> rotation, games, seed)::inTurn);
    }

    /**
     * Plays a match on several threads, with the openings of {@link #play play}. Each pair of games gets players of its own, so
     * the result is the same for any number of threads, unless a clock limits the players. It fails as {@code play} does.
     *
     * @param player makes the player to measure, from a seed that it may use. It is called on the caller's thread.
     * @param opponent makes the player to measure against, in the same way
     * @param games an even number, at least 2
     * @param seed chooses the openings and the players' seeds
     * @param threads at least 1
     * @return the result from the point of view of {@code player}
     */
    public Match playInParallel(
            LongFunction<Player<S, M>> player, LongFunction<Player<S, M>> opponent, int games, long seed, int threads) {
        Jobs<Match> jobs = pairs(Rotation.anew(player, opponent, settings.maxPlies, seed), games, seed);
        return Jobs.sum(Match::new, results -> jobs.inParallel(threads, results));
    }

    /**
     * Measures the game itself. One player has both sides, and every game begins at the start, since a random opening would hide an
     * advantage. A {@link Player#of player of an engine} that would repeat its games takes any move that is near the best.
     *
     * @param player should be as good as the people who will play, and vary its moves
     * @param games at least 1
     * @param seed chooses among those moves
     * @return the report
     * @throws IllegalArgumentException if there are no games. It also fails as {@link #play play} does.
     */
    public Playtest playtest(Player<S, M> player, int games, long seed) {
        return settings.playtest(
                new Variety<>(settings.rules, settings.maxPlies, any -> player).of(player, seed), games, seed);
    }

    /**
     * Measures the game and how much skill matters in it, as {@link Tabletop#playtest(BiFunction, long, int, long, int)} does.
     *
     * @param players makes a player from limits and a seed, as {@code (limits, seed) -> Model.player(model, limits, seed)} does
     * @param nodes the limit for each move
     * @param games at least 1
     * @param seed chooses the players' seeds
     * @param threads at least 1
     * @return the report
     */
    public Playtest playtest(
            BiFunction<Limits, Long, Player<S, M>> players, long nodes, int games, long seed, int threads) {
        Variety<S, M> variety =
                new Variety<>(settings.rules, settings.maxPlies, own -> players.apply(Limits.nodes(nodes), own));
        return settings.playtest(
                (limits, own) -> variety.of(players.apply(limits, own), own), nodes, games, seed, threads);
    }

    private Jobs<Match> pairs(Supplier<Rotation<S, M>> rotations, int games, long seed) {
        if (games < 2 || games % 2 != 0) {
            throw new IllegalArgumentException(
                    "Each opening is played from both sides, so games must be even and at least 2, but was " + games);
        }
        Round<S, M> first = Round.of(settings.rules, 0);
        RandomPlayer<S, M> random = new RandomPlayer<>(state -> settings.rules, seed);
        return new Jobs<>(games / 2, () -> {
            Round<S, M> opening = Rotation.opening(first, settings.openingPlies(first, random), random);
            Rotation<S, M> rotation = rotations.get();
            return () -> new Match(rotation.game(opening, 0), rotation.game(opening, 1));
        });
    }

    /**
     * Sets up an arena for a game with dice, secrets or any number of seats.
     *
     * @param start where each game begins
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the arena
     * @throws IllegalArgumentException if the game is over at the start
     */
    public static <S extends TabletopState<S, M>, M> Tabletop<S, M> tabletop(S start) {
        return new Tabletop<>(stillOn(Rules.<S, M>tabletop(start), start), null, Tabletop.DEFAULT_MAX_PLIES, null);
    }

    /**
     * Sets up an arena for a game whose first state is itself random, as in {@link Round#dealt Round.dealt}.
     *
     * @param deal makes a first state from the dice alone, always with the same number of seats
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the arena
     */
    public static <S extends TabletopState<S, M>, M> Tabletop<S, M> dealt(Function<Dice, S> deal) {
        return new Tabletop<>(Rules.<S, M>dealt(deal), 0, Tabletop.DEFAULT_MAX_PLIES, null);
    }

    /**
     * An arena for any number of seats, which measures payoffs.
     *
     * <pre>{@code
     * Standing standing = Arena.tabletop(start).play(challenger, champion, 300, 4711);
     * boolean stronger = standing.leadAtLeast() > 0;
     * }</pre>
     *
     * <p>Games come in sets that share their dice and their opening. The player takes each seat once in a set, and the
     * opponent has all the others, so that luck favours neither. In a game for one, each of the two plays it alone.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public static final class Tabletop<S, M> {
        private static final int DEFAULT_MAX_PLIES = 100_000;
        private static final int TRIAL_PLIES = 1_000;

        private final Rules<S, M> rules;
        private final @Nullable Integer openingPlies;
        private final int maxPlies;
        private final @Nullable DoubleConsumer progress;

        private Tabletop(
                Rules<S, M> rules, @Nullable Integer openingPlies, int maxPlies, @Nullable DoubleConsumer progress) {
            this.rules = rules;
            this.progress = progress;
            this.openingPlies = openingPlies;
            this.maxPlies = maxPlies;
        }

        /**
         * Chooses the length of the random openings. By default there are none if the game is dealt or a trial game of
         * random moves meets chance, since the dice then vary the games. Otherwise they have 4 plies.
         *
         * @param plies the number of random moves of the seats
         * @return an arena like this one, with such openings
         * @throws IllegalArgumentException if {@code plies} is negative
         */
        public Tabletop<S, M> withOpeningPlies(int plies) {
            if (plies < 0) {
                throw new IllegalArgumentException("An opening must have 0 plies or more, but got " + plies);
            }
            return new Tabletop<>(rules, plies, maxPlies, progress);
        }

        /**
         * Chooses when a game counts as endless. It then pays every seat 0, and {@link Standing#unfinished()} counts it.
         *
         * @param plies the most moves after the opening, of all seats together but not of chance; 100,000 by default
         * @return an arena like this one, with that limit
         * @throws IllegalArgumentException if {@code plies} is below 1
         */
        public Tabletop<S, M> withMaxPlies(int plies) {
            if (plies < 1) {
                throw new IllegalArgumentException("A game must be allowed 1 ply or more, but got " + plies);
            }
            return new Tabletop<>(rules, openingPlies, plies, progress);
        }

        /**
         * Chooses who hears how far a playtest is. By default, a line goes to standard error every five seconds.
         *
         * @param progress is given the share of the games that are done, after each game and on the caller's thread
         * @return an arena like this one, with that listener
         */
        public Tabletop<S, M> withProgress(DoubleConsumer progress) {
            return new Tabletop<>(rules, openingPlies, maxPlies, Objects.requireNonNull(progress, "progress"));
        }

        /**
         * Plays on the calling thread. What a strategy or the game throws reaches the caller unchanged.
         *
         * @param player the strategy to measure
         * @param opponent the strategy of all other seats
         * @param games how many games the player plays: a multiple of the number of seats
         * @param seed chooses the dice and the openings
         * @return the result from the point of view of {@code player}
         * @throws IllegalArgumentException if the number of games is not a positive multiple of the number of seats
         * @throws IllegalStateException if a strategy chooses a move that is not legal, or the game breaks its contract
         * @throws CancellationException if the thread is interrupted; its flag stays set
         */
        public Standing play(Strategy<S, M> player, Strategy<S, M> opponent, int games, long seed) {
            Rotation<S, M> rotation = new Rotation<>(player, opponent, maxPlies);
            return Jobs.sum(Standing::new, sets(() -> rotation, games, seed)::inTurn);
        }

        /**
         * Plays on several threads, with the dice and openings of {@link #play play}. The games that share their dice get new
         * strategies, so the result is the same for any number of threads, unless a clock limits them. It fails as {@code play}
         * does.
         *
         * @param player makes the strategy to measure, from a seed that it may use. It is called on the caller's thread.
         * @param opponent makes the strategy of all other seats, in the same way
         * @param games how many games the player plays: a multiple of the number of seats
         * @param seed chooses the dice, the openings and the strategies' seeds
         * @param threads at least 1
         * @return the result from the point of view of {@code player}
         */
        public Standing playInParallel(
                LongFunction<Strategy<S, M>> player,
                LongFunction<Strategy<S, M>> opponent,
                int games,
                long seed,
                int threads) {
            Jobs<Standing> jobs = sets(Rotation.anew(player, opponent, maxPlies, seed), games, seed);
            return Jobs.sum(Standing::new, results -> jobs.inParallel(threads, results));
        }

        /**
         * Measures the game itself. One strategy has every seat, and there are no random openings, since those would hide an advantage.
         *
         * @param player should be as good as the people who will play. It is shown only what the seat to move sees.
         * @param games at least 1
         * @param seed chooses the dice
         * @return the report
         * @throws IllegalArgumentException if there are no games. It also fails as {@link #play play} does.
         */
        public Playtest playtest(Strategy<S, M> player, int games, long seed) {
            return new Playtester<>(rules, maxPlies, progress, games, seed).with(player);
        }

        /**
         * Measures the game, and also how much skill matters in it. For that, the player plays as many games again against itself
         * with a quarter of the nodes. Each game has players of its own, so the result is the same for any number of threads.
         *
         * @param players makes a strategy from limits and a seed. It is called on the caller's thread.
         * @param nodes the limit for each move
         * @param games at least 1
         * @param seed chooses the dice and the players' seeds
         * @param threads at least 1
         * @return the report
         * @throws IllegalArgumentException if there are no games, or fewer than 4 nodes. It also fails as {@link #play play} does.
         */
        public Playtest playtest(
                BiFunction<Limits, Long, Strategy<S, M>> players, long nodes, int games, long seed, int threads) {
            return new Playtester<>(rules, maxPlies, progress, games, seed).withSkill(players, nodes, threads);
        }

        private Jobs<Standing> sets(Supplier<Rotation<S, M>> rotations, int games, long seed) {
            SplitMix seeds = new SplitMix(seed);
            RandomPlayer<S, M> random = new RandomPlayer<>(state -> rules, seeds.nextLong());
            Round<S, M> trial = Round.of(rules, seeds.nextLong());
            int seats = trial.seats();
            if (games < seats || games % seats != 0) {
                throw new IllegalArgumentException("The player takes each seat in turn, so games must be a positive"
                        + " multiple of " + seats + ", but was " + games);
            }
            int plies = openingPlies(trial, random);
            return new Jobs<>(games / seats, () -> {
                Round<S, M> opening = Rotation.opening(Round.of(rules, seeds.nextLong()), plies, random);
                Rotation<S, M> rotation = rotations.get();
                return () -> rotation.set(opening);
            });
        }

        /** Those that were chosen; else none if a trial game meets chance. */
        private int openingPlies(Round<S, M> start, RandomPlayer<S, M> random) {
            if (openingPlies != null) {
                return openingPlies;
            }
            Round<S, M> round = start;
            while (!round.hasRolled() && !round.turn().isOver() && round.length() < TRIAL_PLIES) {
                round = round.play(random.choose(round.state()));
            }
            return round.hasRolled() ? 0 : DEFAULT_OPENING_PLIES;
        }
    }
}
