package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Crew;
import io.github.gametoolbox.ai.internal.SearchGuard;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.mcts.Experience;
import io.github.gametoolbox.ai.internal.mcts.Question;
import io.github.gametoolbox.ai.internal.mcts.TwoSidedSearch;
import io.github.gametoolbox.ai.internal.solve.Proofs;
import io.github.gametoolbox.ai.internal.solve.Prover;
import io.github.gametoolbox.ai.internal.table.Tables;
import io.github.gametoolbox.ai.internal.threads.ThreadCrew;
import java.util.List;
import java.util.Objects;

/**
 * Plays a game by random playouts that grow a tree towards the better moves. It needs only the rules, so it suits games
 * that are too large to solve and have no evaluation. It can use {@link Knowledge} and {@link Heuristics} too.
 *
 * <pre>{@code
 * MonteCarlo<Nim, Integer> ai = new MonteCarlo<>();
 * SearchResult<Integer> result = ai.search(state, Limits.time(Duration.ofMillis(50)));
 * }</pre>
 *
 * <p>Where the tree reaches the end of the game it proves wins, losses, draws and margins. A proven margin is exact, and
 * a proven win or loss takes at most {@link Score#plies()}. Any other score is the average of the playouts: the margin
 * of points, with an outright win counted as 100. It is drawn towards 0 while the playouts are few, and is never
 * exactly 100.
 *
 * <p>A search ends as soon as its score is exact, distance included. Otherwise the limits decide:
 *
 * <ul>
 *   <li>{@link Limits#nodes} counts every call of {@code play}, those of the playouts too. As many nodes as there are
 *       moves are enough to find a win in one. Before any playout the search makes sure of a move that does not lose to
 *       the next reply, which against one threat takes five to seven nodes for each legal move.
 *   <li>{@link Limits#depth} bounds the tree, but not the playouts. The search ends when the tree holds every line of
 *       that length that matters, so that any win or loss within it is proven, and there have been 100 playouts for each
 *       legal move.
 *   <li>With {@link Limits#none()} or a depth alone, the search also ends when the tree is full, and its score may then
 *       be an estimate. With any other limit it goes on with playouts from the full tree.
 * </ul>
 *
 * <p>An engine keeps its tree, and the next search goes on with the part below the new position. So keep the engine for the
 * next move. A search grows a new tree if it has a depth limit, or if it is for the other side and has a lower limit of
 * nodes than the last. Once it has announced a win, it plays only moves that are proven to keep it.
 *
 * <p>With one thread, the same seed, calls and limits give the same results on every JVM, unless a limit
 * depends on the clock.
 *
 * <p>The method is the UCT of Kocsis and Szepesvári, with the RAVE of Gelly and Silver, and the score bounds of Cazenave
 * and Saffidine.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class MonteCarlo<S extends GameState<S, M>, M> implements Engine<S, M> {
    private static final int DEFAULT_MEGABYTES = 64;
    private static final int MAX_MEGABYTES = 16_000;
    private static final int MAX_THREADS = 256;
    private static final int BRANCHES_PER_MEGABYTE = 8_192;
    private static final int PROVER_TABLE_BYTES = 16 << 20;
    private static final int FIRST_REPORT = 1_000;

    private final int capacity;
    private final long seed;
    private final CheckedGame<S, M> game;
    private final CheckedMonteCarloHeuristics<S, M> heuristics;
    private final Crew crew;
    private final SearchListener<M> listener;
    private SplitMix random;
    private Experience<S, M> experience;
    private int lastSide;
    private long lastNodeLimit;
    private final Proofs<S, M> proofs;
    private final SearchGuard guard = new SearchGuard();

    /** Makes an engine with the seed 0 and a tree of up to 64 MB. It costs next to nothing. */
    public MonteCarlo() {
        this(builder());
    }

    private MonteCarlo(Builder<S, M> builder) {
        game = new CheckedGame<>(builder.hooks.knowledge());
        heuristics = new CheckedMonteCarloHeuristics<>(builder.hooks);
        crew = builder.crew;
        listener = builder.listener;
        capacity = builder.capacity;
        experience = new Experience<>(capacity);
        proofs = new Proofs<>(game, null, !crew.equals(Crew.ALONE), capacity);
        seed = builder.seed;
        random = new SplitMix(seed);
    }

    /**
     * Starts an engine that knows only the rules.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a builder with the default settings
     */
    public static <S extends GameState<S, M>, M> Builder<S, M> builder() {
        return new Builder<>(new Knowledge<S, M>() {});
    }

    /**
     * Starts an engine that knows more than the rules. The tree and the playouts keep to the candidates, and the bounds
     * and the book prove scores. {@link Heuristics} also say which moves to try first, and choose and end the playouts.
     * The evaluation counts only where {@link Heuristics#playoutPlies} cuts a playout short.
     *
     * @param knowledge what it knows
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a builder with the default settings
     */
    public static <S extends GameState<S, M>, M> Builder<S, M> builder(Knowledge<S, M> knowledge) {
        return new Builder<>(Objects.requireNonNull(knowledge, "knowledge"));
    }

    @Override
    public SearchResult<M> search(S state, Limits limits) {
        return run(state, LimitSet.of(limits), false).best();
    }

    /**
     * {@inheritDoc}
     *
     * <p>The moves that are not proven share the playouts equally, so {@link #search} finds the best move sooner.
     */
    @Override
    public List<ScoredMove<M>> analyze(S state, Limits limits) {
        return run(state, LimitSet.of(limits), true).moves();
    }

    @Override
    public void forget() {
        guard.run(() -> {
            random = new SplitMix(seed);
            proofs.clear();
            experience = new Experience<>(capacity);
        });
    }

    /** What a search found. The moves are empty unless each needed a score. */
    private record Findings<M>(SearchResult<M> best, List<ScoredMove<M>> moves) {}

    private Findings<M> run(S state, LimitSet limits, boolean everyMove) {
        Budget budget = limits.budget();
        game.requireOngoing(state);
        return guard.run(() -> {
            // The old tree may be deeper than this search may look, or be that of a stronger opponent on the same
            // engine.
            boolean outclassed =
                    game.side(state) != lastSide && limits.nodes() < lastNodeLimit && lastNodeLimit != Budget.ANY;
            if (outclassed || budget.depth() != Budget.ANY_DEPTH) {
                experience.dropTree();
            }
            lastSide = game.side(state);
            lastNodeLimit = limits.nodes();
            AlphaBeta<S, M> exactSearch =
                    new AlphaBeta<>(game, Tables.byEquals(PROVER_TABLE_BYTES, false), proofs.wins(), budget, null);
            Prover<S, M> prover = new Prover<>(proofs, state, budget, exactSearch);
            prover.recall();
            Question<S, M> question = new Question<>(game, heuristics, proofs.wins(), state, everyMove);
            // A crew's long shifts would leave the prover too few turns.
            Crew working = prover.seeksThePromisedWin() ? Crew.ALONE : crew;
            TwoSidedSearch<S, M> search = new TwoSidedSearch<>(question, experience, working, budget, random);
            for (long nextReport = FIRST_REPORT; !search.advance(budget.nodes() / 4); ) {
                Answer<M> soFar = prover.takeTurn(search.result());
                if (budget.nodes() >= nextReport) {
                    report(soFar, budget);
                    nextReport = 2 * budget.nodes();
                }
            }
            Answer<M> best = prover.announce(
                    everyMove ? prover.finish(search.result()) : prover.finishWithLine(search.result()));
            search.keepTree(best.move());
            return new Findings<>(
                    report(best, budget),
                    everyMove ? ScoredMove.of(Answer.bestFirst(search.scoredMoves(), best)) : List.of());
        });
    }

    private SearchResult<M> report(Answer<M> answer, Budget budget) {
        SearchResult<M> result = new SearchResult<>(answer, answer.line().size(), budget);
        listener.depthFinished(result.depth(), result, budget.elapsed());
        return result;
    }

    /**
     * The settings of a {@link MonteCarlo}.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public static final class Builder<S extends GameState<S, M>, M> {
        private EngineHooks<S, M> hooks;
        private int capacity = DEFAULT_MEGABYTES * BRANCHES_PER_MEGABYTE;
        private long seed;
        private Crew crew = Crew.ALONE;
        private SearchListener<M> listener = (depth, result, time) -> {};

        private Builder(Knowledge<S, M> knowledge) {
            hooks = EngineHooks.of(knowledge);
        }

        /**
         * Takes the evaluation from elsewhere, such as a learnt model.
         *
         * @param judge gives {@code winChance} and {@code playoutPlies}. All other hooks stay those of the knowledge.
         * @return this builder
         */
        public Builder<S, M> evaluation(Heuristics<S, M> judge) {
            hooks = hooks.judgedBy(judge);
            return this;
        }

        /**
         * Grows the one tree on several threads, the caller's among them. Proven scores stay true, but results vary from
         * run to run. No thread outlives the call that started it.
         *
         * @param threads from 1, the default, to 256
         * @return this builder
         * @throws IllegalArgumentException if the number is out of range
         */
        public Builder<S, M> threads(int threads) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw new IllegalArgumentException(
                        "The number of threads must be from 1 to " + MAX_THREADS + ", but was " + threads);
            }
            crew = threads == 1 ? Crew.ALONE : new ThreadCrew(threads);
            return this;
        }

        /**
         * Bounds the tree, which grows as it is needed. It holds up to 8,192 moves for each megabyte, and no states but
         * those of the line being followed. Moves of more than about 40 bytes take more than the size says.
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

        /**
         * Reports the best line after about 1,000 nodes, whenever the nodes have doubled since, and at the end. The depth
         * of a report is the length of that line, so it need not grow from one to the next.
         *
         * @param listener who hears of it, in place of any earlier listener
         * @return this builder
         */
        public Builder<S, M> listener(SearchListener<M> listener) {
            this.listener = Objects.requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Makes the engine.
         *
         * @return a new engine with these settings
         * @throws IllegalStateException if {@link Heuristics#playoutPlies} is negative
         */
        public MonteCarlo<S, M> build() {
            return new MonteCarlo<>(this);
        }
    }
}
