package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.table.StateTable;
import io.github.gametoolbox.ai.internal.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a player that is sure to win on points finish the game.
 *
 * <p>A margin has no distance. So where positions repeat, a move that marks time scores the same as one that ends the
 * game, and playing it for ever would be a draw. The distance is a second question, which the same solver answers: how
 * fast is the race to that margin won, which {@link MarginAsWin} sets up? The fastest win comes nearer with every move, whatever the engine
 * remembers and wherever the proof of the margin came from.
 *
 * <p>A search lets the race take turns with it from the moment that a margin is sure, so it gets its part of any limit.
 * The race's table lasts from move to move. Where no position is seen to repeat, every line ends anyway, and the race
 * gets only a few nodes.
 */
public final class Finisher<S, M> {
    private static final int TABLE_STATES = 1 << 16;

    /** What a race gets before any position is known to repeat. */
    private static final long TRIAL_NODES = 1_000;

    /** Looking for a repeat is cheap beside a search of this many nodes. */
    private static final long NODES_BEFORE_LOOKING = 8L * RepeatFinder.NODES;

    /** Once positions repeat, the race gets this many nodes for each one of the search. */
    private static final int SHARE = 4;

    /** What a race gets at most in a search that has only a depth limit. */
    private static final long DEPTH_LIMITED_NODES = 2_000_000;

    private final Game<S, M> game;
    private final int maxStates;
    private boolean positionsRepeat;
    private @Nullable MarginAsWin<S, M> race;
    private Table<S> table = new StateTable<>(TABLE_STATES);

    public Finisher(Game<S, M> game, int maxStates) {
        this.game = game;
        this.maxStates = maxStates;
    }

    /** Starts on one call to the engine. */
    public Call begin(S state, Budget budget) {
        return new Call(state, budget);
    }

    /** The finisher's work in one call to the engine. Its methods never throw at a limit: they give what they have. */
    public final class Call {
        private final S state;
        private final Budget budget;
        private @Nullable Run run;
        private long spent;
        private boolean lookedForRepeats;

        private Call(S state, Budget budget) {
            this.state = state;
            this.budget = budget;
        }

        /** Takes a turn in a search that will go on. Gives the answer, with the fastest move if that is known. */
        public Answer<M> takeTurn(Answer<M> answer) {
            return work(answer, current -> {
                long searched = budget.nodes() - spent;
                if (searched > NODES_BEFORE_LOOKING) {
                    lookForRepeats();
                }
                long due = positionsRepeat ? SHARE * searched : Math.min(searched / 2, TRIAL_NODES);
                current.runUntil(budget.nodes() + due - spent);
            });
        }

        /** The same at the end of a search, when the rest of the limits is for the race. */
        public Answer<M> finish(Answer<M> answer) {
            return work(answer, current -> {
                current.runUntil(budget.nodes() + TRIAL_NODES - spent);
                if (!current.over) {
                    lookForRepeats();
                }
                if (positionsRepeat) {
                    current.runUntil(budget.isDepthAlone() ? budget.nodes() + DEPTH_LIMITED_NODES : Budget.ANY);
                }
            });
        }

        /** The same after a solver has found the answer, and may have met a repeat on the way. */
        public Answer<M> finish(Answer<M> answer, ExactSolver<S, M> solver) {
            positionsRepeat |= solver.hasMetARepeat();
            return finish(answer);
        }

        private Answer<M> work(Answer<M> answer, Consumer<Run> turn) {
            int margin = answer.value();
            if (margin <= 0 || Scores.isDecisive(margin) || !Proof.has(answer.proof(), Proof.LOWER)) {
                return answer;
            }
            if (answer.line().size() == 1 && game.reachesTheEnd(state, answer.line())) {
                return answer;
            }
            M fastest = race(margin, answer.move(), turn);
            return fastest == null || fastest.equals(answer.move()) ? answer : answer.withLine(List.of(fastest));
        }

        /** The move that forces a margin soonest, or null if the allowance runs out first. */
        @Nullable
        M fastestTo(int margin, M favourite, long allowance) {
            return race(margin, favourite, current -> current.runUntil(budget.nodes() + allowance));
        }

        private @Nullable M race(int margin, M favourite, Consumer<Run> turn) {
            if (run == null || run.race.margin() != margin) {
                run = new Run(new MarginAsWin<>(game, game.side(state), margin), favourite);
            }
            long before = budget.nodes();
            try {
                turn.accept(run);
            } catch (Budget.Spent | TooLarge stopped) {
                run.over = true;
            }
            spent += budget.nodes() - before;
            return run.fastest;
        }

        private void lookForRepeats() {
            if (!positionsRepeat && !lookedForRepeats) {
                lookedForRepeats = true;
                positionsRepeat = RepeatFinder.near(game, state, budget);
            }
        }

        /** The race to one margin. */
        private final class Run {
            private static final int LEAST_ALLOWANCE = 8;

            final MarginAsWin<S, M> race;
            final M favourite;
            final ExactSolver<S, M> solver;
            final ProofAttempt<S, M> attempt;
            long used;
            boolean over;

            @Nullable
            M fastest;

            Run(MarginAsWin<S, M> race, M favourite) {
                if (!race.equals(Finisher.this.race)) {
                    Finisher.this.race = race;
                    table = new StateTable<>(TABLE_STATES);
                }
                table.nextSearch();
                this.race = race;
                this.favourite = favourite;
                this.solver =
                        new ExactSolver<>(race, new AlphaBeta<>(race, table, null, budget, null), budget, maxStates);
                this.attempt = solver.attempt(state, ProofAttempt.Goal.FASTEST_WIN);
            }

            /** Works in rounds that grow, until the race is decided or the node count has reached {@code end}. */
            void runUntil(long end) {
                while (!over && budget.nodes() < end) {
                    long before = budget.nodes();
                    over = solver.advance(attempt, LEAST_ALLOWANCE + used / 8);
                    used += 1 + budget.nodes() - before;
                    positionsRepeat |= solver.hasMetARepeat();
                    if (over && Scores.isWin(attempt.value())) {
                        List<M> moves = new ArrayList<>(List.of(favourite));
                        moves.addAll(race.candidates(state));
                        fastest = solver.line(state, attempt.value(), moves, false)
                                .get(0);
                    }
                }
            }
        }
    }
}
