package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.internal.Words;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Solution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Says in words what each move of a state is worth. */
interface Hints<S, M> {
    String BEST = "  <- best";

    /** The lines to show, given the legal moves and their names. */
    List<String> of(S state, List<M> moves, Function<M, String> name);

    private static <S, M> Hints<S, M> forEachMove(Function<S, Map<M, String>> analysis) {
        return (state, moves, name) -> {
            Map<M, String> worth = analysis.apply(state);
            return moves.stream()
                    .filter(worth::containsKey)
                    .map(move -> "  " + name.apply(move) + ": " + worth.get(move))
                    .collect(Collectors.toList());
        };
    }

    static <S, M> Hints<S, M> fromSolutions(Function<S, Solution<M>> solver) {
        Objects.requireNonNull(solver, "hints");
        return (state, moves, name) -> {
            Solution<M> solution = solver.apply(state);
            int length = solution.moves().size();
            if (length == 0) {
                return List.of(
                        solution.isImpossible()
                                ? "  There is no solution from here. Type undo."
                                : "  No solution was found.");
            }
            return List.of("  " + name.apply(solution.moves().get(0)) + ": solves it in " + length
                    + (length == 1 ? " move" : " moves"));
        };
    }

    static <S, M> Hints<S, M> fromScores(Function<S, List<ScoredMove<M>>> analysis) {
        Objects.requireNonNull(analysis, "hints");
        return forEachMove(state -> {
            List<ScoredMove<M>> bestFirst = analysis.apply(state);
            Map<M, String> words = new HashMap<>();
            for (ScoredMove<M> scored : bestFirst) {
                words.put(scored.move(), describe(scored.score()) + (isBest(scored.score(), bestFirst) ? BEST : ""));
            }
            return words;
        });
    }

    static <S, M> Hints<S, M> fromEstimates(Function<S, List<Estimate<M>>> analysis) {
        Objects.requireNonNull(analysis, "hints");
        return forEachMove(state -> {
            List<Estimate<M>> bestFirst = analysis.apply(state);
            Map<M, String> words = new HashMap<>();
            for (Estimate<M> each : bestFirst) {
                words.put(
                        each.move(),
                        (each.isExact() ? "" : "about ")
                                + Words.number(each.payoff())
                                + (each.payoff() == bestFirst.get(0).payoff() ? BEST : ""));
            }
            return words;
        });
    }

    /**
     * A win in at most 5 is as good as a win in 5, if not better. But a loss in at most 8 may come sooner than a loss in
     * 8, so it is not best beside one.
     */
    private static <M> boolean isBest(Score score, List<ScoredMove<M>> bestFirst) {
        return score.equals(bestFirst.get(0).score())
                && (score.isExact()
                        || score.isWin()
                        || bestFirst.stream()
                                .map(ScoredMove::score)
                                .noneMatch(other -> other.equals(score) && other.isExact()));
    }

    private static String describe(Score score) {
        if (!score.isProven()) {
            return score + " (an estimate)";
        }
        return score + (score.plies() == 0 ? "" : score.plies() == 1 ? " move" : " moves");
    }
}
