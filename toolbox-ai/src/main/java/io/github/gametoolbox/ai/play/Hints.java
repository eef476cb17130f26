package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.internal.Words;
import io.github.gametoolbox.ai.tabletop.Estimate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Says in words what each move of a state is worth. */
interface Hints<S, M> {
    String BEST = "  <- best";

    Map<M, String> of(S state);

    static <S, M> Hints<S, M> fromScores(Function<S, List<ScoredMove<M>>> analysis) {
        Objects.requireNonNull(analysis, "hints");
        return state -> {
            List<ScoredMove<M>> bestFirst = analysis.apply(state);
            Map<M, String> words = new HashMap<>();
            for (ScoredMove<M> scored : bestFirst) {
                words.put(scored.move(), describe(scored.score()) + (isBest(scored.score(), bestFirst) ? BEST : ""));
            }
            return words;
        };
    }

    static <S, M> Hints<S, M> fromEstimates(Function<S, List<Estimate<M>>> analysis) {
        Objects.requireNonNull(analysis, "hints");
        return state -> {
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
        };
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
