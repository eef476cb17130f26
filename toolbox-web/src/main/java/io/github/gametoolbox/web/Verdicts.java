package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.play.Review;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Solution;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a search makes of the legal moves. Unless a win or a loss is exact, its plies are only an upper bound.
 *
 * @param now judges the moves of the seat whose turn it is
 * @param reviewer judges the moves that were made, or is null for a puzzle
 */
record Verdicts<S, M>(
        BiFunction<Round<S, M>, Limits, List<Json>> now,
        @Nullable Reviewer<S, M> reviewer) {

    interface Reviewer<S, M> {
        /** Takes whose moves to judge, and the limits for each position. */
        Review<M> review(Round<S, M> round, IntPredicate seats, Limits limits);
    }

    static <S, M> Verdicts<S, M> fromScores(BiFunction<S, Limits, List<ScoredMove<M>>> analysis) {
        return new Verdicts<>(
                (round, limits) -> analysis.apply(round.view(round.turn().seat()), limits).stream()
                        .map(scored -> {
                            Score score = scored.score();
                            return verdict(
                                    round, scored.move(), kind(score), score.isExact(), score.plies(), score.margin());
                        })
                        .toList(),
                (round, seats, limits) -> Review.byScores(round, seats, state -> analysis.apply(state, limits)));
    }

    static <S, M> Verdicts<S, M> fromEstimates(BiFunction<S, Limits, List<Estimate<M>>> analysis) {
        return new Verdicts<>(
                (round, limits) -> analysis.apply(round.view(round.turn().seat()), limits).stream()
                        .map(each -> verdict(
                                round,
                                each.move(),
                                each.isExact() ? "payoff" : "estimate",
                                each.isExact(),
                                0,
                                each.payoff()))
                        .toList(),
                (round, seats, limits) -> Review.byEstimates(round, seats, state -> analysis.apply(state, limits)));
    }

    /** A solution need not be the shortest, so its length is a bound. */
    static <S, M> Verdicts<S, M> fromSolutions(BiFunction<S, Limits, Solution<M>> solver) {
        return new Verdicts<>(
                (round, limits) ->
                        verdicts(round, solver.apply(round.view(round.turn().seat()), limits)),
                null);
    }

    private static <M> List<Json> verdicts(Round<?, M> round, Solution<M> solution) {
        if (solution.isImpossible()) {
            return round.turn().moves().stream()
                    .map(move -> verdict(round, move, "loss", true, 0, 0))
                    .toList();
        }
        List<M> moves = solution.moves();
        return moves.isEmpty() ? List.of() : List.of(verdict(round, moves.get(0), "win", false, moves.size(), 0));
    }

    private static <M> Json verdict(Round<?, M> round, M move, String kind, boolean exact, int plies, double margin) {
        List<M> legal = round.turn().moves();
        return new Json()
                .with("name", MoveNames.of(legal).get(legal.indexOf(move)))
                .with("kind", kind)
                .with("exact", exact)
                .with("plies", plies)
                .with("margin", margin);
    }

    /** A search that has left moves out cannot prove the win that it has found. It then gives the highest estimate. */
    private static String kind(Score score) {
        if (!score.isProven()) {
            return Math.abs(score.margin()) < Score.MAX_MARGIN ? "estimate" : "likely";
        }
        if (score.isDraw()) {
            return "draw";
        }
        return score.isWin() ? "win" : "loss";
    }
}
