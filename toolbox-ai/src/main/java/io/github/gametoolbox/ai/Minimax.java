package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.SearchGuard;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBetaHeuristics;
import io.github.gametoolbox.ai.internal.solve.Analysis;
import io.github.gametoolbox.ai.internal.solve.IterativeDeepening;
import io.github.gametoolbox.ai.internal.solve.Proofs;
import io.github.gametoolbox.ai.internal.solve.Prover;
import io.github.gametoolbox.ai.internal.solve.SearchCall;
import io.github.gametoolbox.ai.internal.solve.TooLarge;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.Tables;
import io.github.gametoolbox.ai.internal.threads.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays and solves a game by alpha-beta search. It wins as fast and loses as slowly as possible.
 *
 * <pre>{@code
 * Minimax<Nim, Integer> ai = new Minimax<>();
 * SearchResult<Integer> exact = ai.solve(state);
 * SearchResult<Integer> quick = ai.search(state, Limits.time(Duration.ofMillis(50)));
 * }</pre>
 *
 * <p>An engine remembers positions in a table of bounded size, so keep it for the next move. Once it has announced a win,
 * it plays only moves that are proven to keep it. With one thread, the same
 * seed, calls and limits give the same moves on every run, unless a limit depends on the clock.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Minimax<S extends GameState<S, M>, M> implements Engine<S, M> {
    private static final int DEFAULT_MEGABYTES = 64;
    private static final int MAX_MEGABYTES = 16_000;
    private static final int MAX_THREADS = 256;
    private static final int GRAPH_STATES_PER_MEGABYTE = 8_000;

    private final CheckedGame<S, M> game;
    private final Table<S> table;
    private final @Nullable AlphaBetaHeuristics<S, M> heuristics;
    private final @Nullable Teams<S, M> teams;
    private final @Nullable Long seed;
    private @Nullable SplitMix random;
    private final SearchListener<M> listener;
    private final Proofs<S, M> proofs;
    private final AtomicLong totalNodes = new AtomicLong();
    private final SearchGuard guard = new SearchGuard();

    /** Makes an engine that knows only the rules, with one thread and the default table. It costs next to nothing. */
    public Minimax() {
        this(builder());
    }

    private Minimax(Builder<S, M> builder) {
        game = CheckedGame.judged(builder.hooks);
        ToLongFunction<S> key = Objects.requireNonNull(builder.hooks.knowledge().key(), "key() gave null")
                .orElse(null);
        boolean shared = builder.teams != null;
        table = Tables.main(key, builder.tableBytes, builder.sizeWasChosen, shared);
        Heuristics<S, M> guesses = builder.hooks.selective();
        heuristics = guesses == null ? null : CheckedAlphaBetaHeuristics.of(guesses, game, builder.tableBytes, shared);
        int maxGraphStates = (int) Math.max(DEFAULT_MEGABYTES, builder.tableBytes >> 20) * GRAPH_STATES_PER_MEGABYTE;
        proofs = new Proofs<>(game, key, shared, maxGraphStates);
        teams = builder.teams;
        seed = builder.seed;
        random = seed == null ? null : new SplitMix(seed);
        listener = builder.listener;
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
     * Starts an engine that knows more than the rules. With {@link Heuristics} it searches selectively, and with a plain
     * {@link Knowledge} it searches every move to the full depth.
     *
     * @param knowledge what it knows
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a builder with the default settings
     */
    public static <S extends GameState<S, M>, M> Builder<S, M> builder(Knowledge<S, M> knowledge) {
        return new Builder<>(Objects.requireNonNull(knowledge, "knowledge"));
    }

    /**
     * Finds the exact score, a best move and the line of best play, however long it takes. Endless play is a draw.
     *
     * @param state a game that is still on
     * @return the proven result
     * @throws IllegalArgumentException if the game is over
     * @throws CancellationException if the thread is interrupted; its flag stays set
     * @throws IllegalStateException if this engine is already searching, the game breaks its contract, a line is longer
     *     than {@link Score#MAX_PLIES}, or positions repeat and there are too many (see {@link Builder#tableMegabytes})
     */
    public SearchResult<M> solve(S state) {
        return run(
                state,
                Limits.none(),
                null,
                call -> result(exact(state, unlessInterrupted(call), true), Score.MAX_PLIES, call.budget()));
    }

    /**
     * Finds the exact score and a best move. It is {@link #solve} without the work of finding the rest of the line.
     *
     * @param state a game that is still on
     * @return a best move and the proven score
     * @throws IllegalArgumentException if the game is over
     * @throws CancellationException if the thread is interrupted; its flag stays set
     * @throws IllegalStateException as for {@link #solve}
     */
    public ScoredMove<M> prove(S state) {
        return run(state, Limits.none(), null, call -> scored(exact(state, unlessInterrupted(call), false)));
    }

    /**
     * Tries {@link #prove} within limits. It spends all its effort on the proof, so it succeeds far sooner than
     * {@link #search} would, but has nothing to give if it does not. Otherwise it fails as {@link #solve} does.
     *
     * @param state a game that is still on
     * @param limits when to give up
     * @return a best move and the proven score; empty at a limit or an interrupt, or if the game is too large to solve
     * @throws IllegalArgumentException if the limits include a depth, since a proof goes to the end of the game
     */
    public Optional<ScoredMove<M>> tryProve(S state, Limits limits) {
        if (LimitSet.of(limits).depth() != Budget.ANY_DEPTH) {
            throw new IllegalArgumentException("A proof cannot have a depth limit. Use search() for " + limits + ".");
        }
        return run(state, limits, null, call -> {
            try {
                return Optional.of(scored(exact(state, call, false)));
            } catch (Budget.Spent | TooLarge unproven) {
                return Optional.empty();
            }
        });
    }

    /**
     * Finds who wins with best play, but not how or how fast, which is often much quicker.
     *
     * @param state a game that is still on
     * @return the winner, outright or on points; empty for a draw
     * @throws IllegalArgumentException if the game is over
     * @throws CancellationException if the thread is interrupted; its flag stays set
     * @throws IllegalStateException as for {@link #solve}
     */
    public Optional<Side> winner(S state) {
        int sign = run(
                state,
                Limits.none(),
                null,
                call -> unlessInterrupted(call).solver().sign(state));
        return sign == 0
                ? Optional.empty()
                : Optional.of(sign > 0 ? state.turn() : state.turn().other());
    }

    /**
     * {@inheritDoc}
     *
     * <p>With {@link Limits#none()} the limits of {@link #solve} apply.
     */
    @Override
    public SearchResult<M> search(S state, Limits limits) {
        return play(state, limits, call -> {
            if (game.bookMove(state).isPresent()) {
                return result(call.prover().announce(exact(state, call, false)), Score.MAX_PLIES, call.budget());
            }
            List<M> candidates = preferred(call.movesToSearch(state));
            IterativeDeepening<S, M> deepening = new IterativeDeepening<>(call, state, candidates);
            return result(call.prover().announce(deepening.search()), deepening.depthReached(), call.budget());
        });
    }

    /**
     * {@inheritDoc}
     *
     * <p>With {@link Limits#none()} every score is exact unless the thread is interrupted, and the limits of
     * {@link #solve} apply. Moves that the knowledge leaves out are scored too.
     *
     * <p>Of the moves that score the most, the first is the one that {@link #search} would play after looking as far. That
     * holds also where one is proven and another is an equal estimate. Without a seed, other equally good moves keep the
     * order of {@link GameState#moves()}.
     */
    @Override
    public List<ScoredMove<M>> analyze(S state, Limits limits) {
        return play(state, limits, call -> {
            List<M> candidates = new ArrayList<>(preferred(call.movesToSearch(state)));
            if (random == null) {
                game.bookMove(state).ifPresent(book -> candidates.add(0, book.move()));
            }
            List<Answer<M>> answers = new Analysis<>(call, state, preferred(game.moves(state)), candidates).run();
            call.prover().announce(answers.get(0));
            return ScoredMove.of(answers.stream().map(game::inPoints).collect(Collectors.toList()));
        });
    }

    @Override
    public void forget() {
        guard.run(() -> {
            table.clear();
            proofs.clear();
            if (heuristics != null) {
                heuristics.memory().clear();
            }
            random = seed == null ? null : new SplitMix(seed);
        });
    }

    /** {@return how many positions this engine has visited, in all calls that have ended} */
    public long totalNodes() {
        return totalNodes.get();
    }

    private Answer<M> exact(S state, SearchCall<S, M> call, boolean wholeLine) {
        int score = call.solver().score(state);
        List<M> moves = random == null ? null : preferred(game.candidates(state));
        return call.exact(state, score, moves, wholeLine);
    }

    private SearchResult<M> result(Answer<M> answer, int depth, Budget budget) {
        return new SearchResult<>(game.inPoints(answer), depth, budget);
    }

    private ScoredMove<M> scored(Answer<M> answer) {
        return new ScoredMove<>(answer.move(), Score.of(game.inPoints(answer)));
    }

    /** An answer from the book or the table visits no node, and would not notice an interrupt. */
    private SearchCall<S, M> unlessInterrupted(SearchCall<S, M> call) {
        call.budget().check();
        return call;
    }

    /** Of equally good moves the search keeps the first, so shuffling them is a seeded choice among the best. */
    private List<M> preferred(List<M> moves) {
        return random == null ? moves : random.shuffled(moves);
    }

    /** Runs a call that a limit may keep from seeing a win again. It asks the prover first, and notes its own proofs. */
    private <T> T play(S state, Limits limits, Function<SearchCall<S, M>, T> task) {
        return run(state, limits, proofs.wins(), call -> {
            call.prover().recall();
            return task.apply(call);
        });
    }

    private <T> T run(S state, Limits limits, @Nullable ProvenWins<S> notes, Function<SearchCall<S, M>, T> task) {
        Budget budget = LimitSet.of(limits).budget();
        ProvenWins<S> wins = budget.isUnlimited() ? null : notes;
        game.requireOngoing(state);
        return guard.run(() -> {
            table.nextSearch();
            if (heuristics != null) {
                heuristics.memory().nextSearch();
            }
            Workers<S, M> workers = teams == null ? null : teams.form(game, table, wins, budget);
            try {
                return task.apply(newCall(state, wins, budget, workers));
            } catch (Budget.Spent interrupted) {
                throw new CancellationException("The thread was interrupted before the game was solved.");
            } catch (TooLarge tooLarge) {
                throw tooLarge.forUser();
            } finally {
                if (workers != null) {
                    workers.disband();
                }
                totalNodes.addAndGet(budget.nodes());
            }
        });
    }

    private SearchCall<S, M> newCall(
            S state, @Nullable ProvenWins<S> wins, Budget budget, @Nullable Workers<S, M> workers) {
        AlphaBeta<S, M> search = new AlphaBeta<>(game, table, wins, budget, workers == null ? null : workers.leader());
        return new SearchCall<>(
                game,
                heuristics,
                budget,
                search,
                new Prover<>(proofs, state, budget, search),
                (depth, answer) -> listener.depthFinished(depth, result(answer, depth, budget), budget.elapsed()));
    }

    /** Keeps {@link Workers} out of reach of a program that never asks for threads, as the browser needs. */
    private interface Teams<S, M> {
        Workers<S, M> form(Game<S, M> game, Table<S> table, @Nullable ProvenWins<S> wins, Budget budget);
    }

    /**
     * The settings of a {@link Minimax}. Each engine that it builds has a table of its own.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public static final class Builder<S extends GameState<S, M>, M> {
        private EngineHooks<S, M> hooks;
        private long tableBytes = (long) DEFAULT_MEGABYTES << 20;
        private boolean sizeWasChosen;
        private @Nullable Teams<S, M> teams;
        private @Nullable Long seed;
        private SearchListener<M> listener = (depth, result, time) -> {};

        private Builder(Knowledge<S, M> knowledge) {
            hooks = EngineHooks.of(knowledge);
        }

        /**
         * Takes the evaluation from elsewhere, such as a learnt model. The search is then selective.
         *
         * @param judge gives {@code evaluate} and {@code fineEvaluation}. All other hooks stay those of the knowledge.
         * @return this builder
         */
        public Builder<S, M> evaluation(Heuristics<S, M> judge) {
            hooks = hooks.judgedBy(judge);
            return this;
        }

        /**
         * Searches on several threads, the caller's among them. Exact scores stay the same, but which of several equally
         * good moves is found may vary. No thread outlives the call that started it.
         *
         * @param threads from 1, the default, to 256
         * @return this builder
         * @throws IllegalArgumentException if the number is out of range
         */
        public Builder<S, M> threads(int threads) {
            checkRange("The number of threads", threads, MAX_THREADS);
            teams = threads == 1
                    ? null
                    : (game, table, wins, budget) -> new Workers<>(threads, game, table, wins, budget);
            return this;
        }

        /**
         * Bounds the table. The default table grows as it fills, up to 64 MB, and stops sooner if the heap has no room.
         *
         * <p>With a {@link Knowledge#key}, a table of a chosen size is allocated when the engine is built, and one
         * of 16 MB or more gets a scratch table of 1 MB for each thread. Without one it
         * holds up to 4,096 states for each megabyte, so states of more than about 230 bytes take more than the size says.
         * If they would fill the heap, the table forgets them and goes on with half as many.
         *
         * <p>A {@link Heuristics#hash} gets a second table, which grows up to the same size.
         *
         * <p>A game whose positions repeat is solved by listing its states: up to 8,000 for each megabyte, and 512,000 at
         * the default size or below, with up to 64 moves each on average.
         *
         * @param megabytes from 1 to 16,000
         * @return this builder
         * @throws IllegalArgumentException if the size is out of range
         */
        public Builder<S, M> tableMegabytes(int megabytes) {
            checkRange("The table's megabytes", megabytes, MAX_MEGABYTES);
            return tableBytes((long) megabytes << 20);
        }

        Builder<S, M> tableBytes(long bytes) {
            tableBytes = bytes;
            sizeWasChosen = true;
            return this;
        }

        /**
         * Varies the choice among equally good moves, in the same way for the same seed. Without a seed the engine takes
         * the first that it finds.
         *
         * @param seed any number
         * @return this builder
         */
        public Builder<S, M> seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * Reports each finished depth.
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
         * @throws IllegalArgumentException if a table of a chosen size does not fit in the heap
         */
        public Minimax<S, M> build() {
            return new Minimax<>(this);
        }

        private static void checkRange(String name, int value, int max) {
            if (value < 1 || value > max) {
                throw new IllegalArgumentException(name + " must be from 1 to " + max + ", but was " + value);
            }
        }
    }
}
