package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.SearchGuard;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.mcts.TreeSearch;
import io.github.gametoolbox.ai.internal.solve.ExactSolver;
import io.github.gametoolbox.ai.internal.solve.Finisher;
import io.github.gametoolbox.ai.internal.solve.TooLarge;
import io.github.gametoolbox.ai.internal.table.Tables;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Plays a game from its rules alone, by random playouts that grow a tree towards the better moves (UCT). It suits games
 * that are too large to solve and have no evaluation.
 *
 * <pre>{@code
 * MonteCarlo<Nim, Integer> ai = new MonteCarlo<>();
 * SearchResult<Integer> result = ai.search(state, Limits.time(Duration.ofMillis(50)));
 * }</pre>
 *
 * <p>Where the tree reaches the end of the game it proves wins, losses, draws and margins. A proven margin is exact, and
 * a proven win or loss takes at most {@link Score#plies()}. Any other score is the average of the playouts: the margin
 * of points, with an outright win counted as 100.
 *
 * <p>A search ends as soon as its score is exact, distance included. Otherwise the limits decide:
 *
 * <ul>
 *   <li>{@link Limits#nodes} counts every call of {@code play}, those of the playouts too. As many nodes as there are
 *       moves are enough to find a win in one.
 *   <li>{@link Limits#depth} bounds the tree, but not the playouts. The search ends when the tree holds every line of
 *       that length that matters, so that any win or loss within it is proven, and there have been 100 playouts for each
 *       legal move.
 *   <li>With {@link Limits#none()} or a depth alone, the search also ends when the tree is full, and its score may then
 *       be an estimate. With any other limit it goes on with playouts from the full tree.
 * </ul>
 *
 * <p>Each search grows a new tree. The same seed, calls and limits give the same results on every JVM, unless a limit
 * depends on the clock.
 *
 * <p>The method is that of Kocsis and Szepesvári, with the score bounds of Cazenave and Saffidine.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class MonteCarlo<S extends GameState<S, M>, M> implements Engine<S, M> {
    private static final int DEFAULT_MEGABYTES = 64;
    private static final int MAX_MEGABYTES = 16_000;
    private static final int BRANCHES_PER_MEGABYTE = 8_192;
    private static final int LINE_TABLE_BYTES = 16 << 20;

    private final int capacity;
    private final long seed;
    private SplitMix random;
    private Finisher<S, M> finisher;
    private final SearchGuard guard = new SearchGuard();
    private final CheckedGame<S, M> game = new CheckedGame<>(new Knowledge<S, M>() {});

    /** Makes an engine with the seed 0 and a tree of up to 64 MB. It costs next to nothing. */
    public MonteCarlo() {
        this(builder());
    }

    private MonteCarlo(Builder<S, M> builder) {
        capacity = builder.capacity;
        finisher = new Finisher<>(game, capacity);
        seed = builder.seed;
        random = new SplitMix(seed);
    }

    /**
     * Starts an engine with settings of your own.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a builder with the default settings
     */
    public static <S extends GameState<S, M>, M> Builder<S, M> builder() {
        return new Builder<>();
    }

    @Override
    public SearchResult<M> search(S state, Limits limits) {
        Budget budget = LimitSet.of(limits).budget();
        return run(
                state,
                budget,
                false,
                (search, best) -> new SearchResult<>(
                        withWholeLine(state, best, budget), best.line().size(), budget));
    }

    /**
     * {@inheritDoc}
     *
     * <p>The moves that are not proven share the playouts equally, so {@link #search} finds the best move sooner.
     */
    @Override
    public List<ScoredMove<M>> analyze(S state, Limits limits) {
        return run(
                state,
                LimitSet.of(limits).budget(),
                true,
                (search, best) -> ScoredMove.of(Answer.bestFirst(search.scoredMoves(), best)));
    }

    @Override
    public void forget() {
        guard.run(() -> {
            random = new SplitMix(seed);
            finisher = new Finisher<>(game, capacity);
        });
    }

    private <T> T run(S state, Budget budget, boolean everyMove, BiFunction<TreeSearch<S, M>, Answer<M>, T> word) {
        game.requireOngoing(state);
        return guard.run(() -> {
            TreeSearch<S, M> search = new TreeSearch<>(game, state, everyMove, capacity, budget, random);
            Finisher<S, M>.Call finishing = finisher.begin(state, budget);
            while (!search.advance(budget.nodes() / 4)) {
                finishing.takeTurn(search.result());
            }
            return word.apply(search, finishing.finish(search.result()));
        });
    }

    /** A proven score comes with its whole line, which the tree may not have for a move that the finisher chose. */
    private Answer<M> withWholeLine(S state, Answer<M> best, Budget budget) {
        if (best.value() <= 0 || !best.isProven() || game.reachesTheEnd(state, best.line())) {
            return best;
        }
        AlphaBeta<S, M> search = new AlphaBeta<>(game, Tables.byEquals(LINE_TABLE_BYTES, false), budget, null);
        try {
            return best.withLine(
                    new ExactSolver<>(game, search, budget, capacity).line(state, best.value(), best.line(), true));
        } catch (Budget.Spent | TooLarge stopped) {
            return new Answer<>(best.value(), Proof.LOWER, best.line());
        }
    }

    /**
     * The settings of a {@link MonteCarlo}.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public static final class Builder<S extends GameState<S, M>, M> {
        private int capacity = DEFAULT_MEGABYTES * BRANCHES_PER_MEGABYTE;
        private long seed;

        private Builder() {}

        /**
         * Bounds the tree, which grows as it is needed. It holds up to 8,192 moves for each megabyte, and no states but
         * those of the line being followed. Moves of more than about 50 bytes take more than the size says.
         *
         * @param megabytes from 1 to 16,000; 64 by default
         * @return this builder
         * @throws IllegalArgumentException if the size is out of range
         */
        public Builder<S, M> treeMegabytes(int megabytes) {
            if (megabytes < 1 || megabytes > MAX_MEGABYTES) {
                throw new IllegalArgumentException(
                        "treeMegabytes must be from 1 to " + MAX_MEGABYTES + ", but was " + megabytes);
            }
            return capacity(megabytes * BRANCHES_PER_MEGABYTE);
        }

        Builder<S, M> capacity(int branches) {
            capacity = branches;
            return this;
        }

        /**
         * Chooses the random playouts.
         *
         * @param seed any number; 0 by default
         * @return this builder
         */
        public Builder<S, M> seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** {@return a new engine with these settings} */
        public MonteCarlo<S, M> build() {
            return new MonteCarlo<>(this);
        }
    }
}
