package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.solve.ExactSolver;
import io.github.gametoolbox.ai.internal.solve.RepeatFinder;
import io.github.gametoolbox.ai.internal.solve.TooLarge;
import io.github.gametoolbox.ai.internal.table.StateTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Keeps a winner on points from going round in circles.
 *
 * <p>A margin has no distance, so where positions repeat, a move that marks time scores the same as one that ends the
 * game, and playing it for ever would be a draw. The cure is to solve another game, in which reaching the margin is an
 * outright win: its fastest win gets closer with every move, whatever the engine remembers.
 */
final class Headway<S extends GameState<S, M>, M> {
    private static final int TABLE_STATES = 1 << 16;

    /** A limited search spends no more than this on it, even if it has only a depth limit. */
    private static final long LIMITED_NODES = 2_000_000;

    private final Game<S, M> game = new CheckedGame<>(new Knowledge<S, M>() {});
    private final int maxStates;
    private boolean repeats;

    Headway(int maxStates) {
        this.maxStates = maxStates;
    }

    /** Tells of a repeat that a search has met. */
    void noteRepeat() {
        repeats = true;
    }

    /** The move to play in place of {@code move}, which is proven to reach the margin, if positions repeat. */
    Optional<M> instead(S state, M move, int margin, Budget budget) {
        if (margin <= 0 || game.reachesTheEnd(state, List.of(move))) {
            return Optional.empty();
        }
        if (!budget.isUnlimited()) {
            budget.allowOnly(LIMITED_NODES);
        }
        repeats = repeats || RepeatFinder.near(game, state, budget);
        if (!repeats) {
            return Optional.empty();
        }
        Race<S, M> race = new Race<>(state, state.turn(), margin);
        ExactSolver<Race<S, M>, M> solver = byTheRules(budget);
        List<M> preferred = new ArrayList<>(List.of(move));
        preferred.addAll(state.moves());
        return Optional.of(
                        solver.line(race, solver.score(race), preferred, false).get(0))
                .filter(fastest -> !fastest.equals(move));
    }

    /**
     * The result, with a move that makes headway unless a limit comes first.
     *
     * @param assured whether the move is proven to reach its margin. The score may be an estimate all the same, since lines
     *     that circle keep a limited search from proving that no more can be had.
     */
    SearchResult<M> of(S state, SearchResult<M> result, boolean assured, Budget budget) {
        Score score = result.score();
        List<M> line = result.line();
        try {
            Optional<M> move = assured ? instead(state, result.move(), score.margin(), budget) : Optional.empty();
            if (move.isPresent()) {
                List<M> first = List.of(move.get());
                line = score.isProven() ? this.<S>byTheRules(budget).line(state, score.value(), first, true) : first;
            }
        } catch (Budget.Spent | TooLarge stopped) {
            // The search's own line stands.
        }
        return new SearchResult<>(score, line, budget.nodes());
    }

    /** The same scores, with a move that makes headway first among the best, unless a limit comes first. */
    List<ScoredMove<M>> of(S state, List<ScoredMove<M>> bestFirst, Budget budget) {
        Score best = bestFirst.get(0).score();
        List<ScoredMove<M>> sorted = new ArrayList<>(bestFirst);
        try {
            if (best.isProven() && sorted.size() > 1 && sorted.get(1).score().equals(best)) {
                instead(state, sorted.get(0).move(), best.margin(), budget)
                        .map(move -> sorted.indexOf(new ScoredMove<>(move, best)))
                        .ifPresent(index -> Collections.swap(sorted, 0, Math.max(0, index)));
            }
        } catch (Budget.Spent | TooLarge stopped) {
            // The search's own order stands.
        }
        return List.copyOf(sorted);
    }

    private <T extends GameState<T, M>> ExactSolver<T, M> byTheRules(Budget budget) {
        Game<T, M> rules = new CheckedGame<>(new Knowledge<T, M>() {});
        return new ExactSolver<>(
                rules, new AlphaBeta<>(rules, new StateTable<>(TABLE_STATES), budget, null), budget, maxStates);
    }

    /** The game in which {@code runner} wins outright by ending with at least the margin. */
    private record Race<S extends GameState<S, M>, M>(S state, Side runner, int margin)
            implements GameState<Race<S, M>, M> {
        @Override
        public Side turn() {
            return state.turn();
        }

        @Override
        public List<M> moves() {
            return state.moves();
        }

        @Override
        public Race<S, M> play(M move) {
            return new Race<>(state.play(move), runner, margin);
        }

        @Override
        public Outcome outcome() {
            Outcome outcome = state.outcome();
            if (!outcome.isOver()) {
                return outcome;
            }
            return outcome.score(runner, 0) >= margin ? Outcome.win(runner) : Outcome.DRAW;
        }

        @Override
        public String toString() {
            return state.toString();
        }
    }
}
