package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.internal.Words;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Solution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Says in words what each move of a state is worth. */
interface Hints<S, M> {
    String BEST = "  <- best";
    int MOST_LINES = 22;

    /** The lines to show, given the legal moves and their names. */
    List<String> of(S state, List<M> moves, Function<M, String> name);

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

    static <S, M> Hints<S, M> fromScores(String measure, Function<S, List<ScoredMove<M>>> analysis) {
        String heading = heading(measure);
        Objects.requireNonNull(analysis, "hints");
        return (state, moves, name) -> {
            List<ScoredMove<M>> scores = analysis.apply(state);
            boolean allProven = scores.stream().allMatch(each -> each.score().isProven());
            List<String> lines = new ArrayList<>(List.of(allProven ? "Best first:" : heading));
            scores.stream()
                    .filter(each -> moves.contains(each.move()))
                    .sorted(Comparator.comparing(each -> !isBest(each.score(), scores)))
                    .map(each -> line(name.apply(each.move()), describe(each.score()), isBest(each.score(), scores)))
                    .forEachOrdered(lines::add);
            return onOneScreen(lines);
        };
    }

    static <S, M> Hints<S, M> fromEstimates(String measure, Function<S, List<Estimate<M>>> analysis) {
        String heading = heading(measure);
        Objects.requireNonNull(analysis, "hints");
        return (state, moves, name) -> {
            List<Estimate<M>> estimates = analysis.apply(state);
            List<String> lines = new ArrayList<>(List.of(heading));
            boolean isClear = estimates.stream().skip(1).noneMatch(each -> isWithinReach(each, estimates.get(0)));
            for (Estimate<M> each : estimates) {
                if (moves.contains(each.move())) {
                    String line = "  " + name.apply(each.move()) + ": " + describe(each);
                    boolean leads = !Review.isClearlyBehind(each, estimates.get(0));
                    lines.add(leads ? line + (isClear ? BEST : "  <- may be best") : line);
                }
            }
            return onOneScreen(lines);
        };
    }

    /** With more lines, the best moves would scroll out of sight. */
    private static List<String> onOneScreen(List<String> lines) {
        if (lines.size() <= MOST_LINES) {
            return lines;
        }
        List<String> shown = new ArrayList<>(lines.subList(0, MOST_LINES - 1));
        shown.add("  and " + (lines.size() - shown.size()) + " more");
        return shown;
    }

    /** Whether the luck of a sample may be all that puts a move behind the best. */
    private static boolean isWithinReach(Estimate<?> move, Estimate<?> best) {
        return move.error() + best.error() > 0 && !Review.isClearlyBehind(move, best);
    }

    private static String describe(Estimate<?> move) {
        return (move.isExact() ? "" : "about ")
                + (move.error() > 0 ? Words.sample(move.payoff(), move.error()) : Words.number(move.payoff()));
    }

    private static String heading(String measure) {
        return "Best first, by " + Objects.requireNonNull(measure, "measure") + ":";
    }

    private static String line(String move, String worth, boolean isBest) {
        return "  " + move + ": " + worth + (isBest ? BEST : "");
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
        if (!score.isProven() || score.isDraw()) {
            return score.toString();
        }
        String unit = score.plies() > 0 ? " move" : " point";
        return score + unit + (score.plies() == 1 || Math.abs(score.margin()) == 1 ? "" : "s");
    }
}
