package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Says what each move of a round lost, and which move was better.
 *
 * <pre>{@code
 * System.out.println(Review.of(round, new Minimax<>(), Limits.nodes(100_000)));
 * }</pre>
 *
 * <p>A move is judged by what its seat could see when it chose. So the dice that came after it, and the cards that it could not see,
 * play no part. A verdict that is not proven is only as good as the search: the game may have been lost before the move that it blames.
 *
 * @param <M> the type of a move
 */
public final class Review<M> {

    /** Payoffs that differ by no more than this part of the larger are equal. A planner solves no more exactly. */
    private static final double ROUNDING = 1e-9;

    /** So many other moves of one position may get an analysis of their own. */
    private static final int MOST_RIVALS = 8;

    /**
     * What is known about one move of a seat.
     *
     * @param index its place in {@link Round#moves()}, where chance's moves count too
     * @param seat who made it
     * @param move the move
     * @param best a better move, or the same one if it lost nothing
     * @param worth what the seat could expect with the best move
     * @param loss how much less it could expect with its own; 0 or more
     * @param isProven whether that loss is certain, and no estimate
     * @param losesTheGame whether an engine has proven that the game is lost after this move, as it may have been before
     * @param <M> the type of a move
     */
    public record Verdict<M>(
            int index, int seat, M move, M best, double worth, double loss, boolean isProven, boolean losesTheGame) {

        /** {@return words such as "Move 5, c3, lost about 0.12. b2 seems better."} */
        @Override
        public String toString() {
            String start = "Move " + (index + 1) + ", " + move + ", ";
            if (loss == 0) {
                return start + (isProven ? "lost nothing." : "seems to have lost nothing.");
            }
            if (losesTheGame && !isProven) {
                return start + "loses. " + best + " may hold, unless the game was lost already.";
            }
            return start + (isProven ? "lost " : "lost about ") + roundedLoss() + ". " + best
                    + (isProven ? " was better." : " seems better.");
        }

        /** To four digits. {@code BigDecimal} would add 15 KB to every page. */
        private String roundedLoss() {
            double scale = Math.pow(10, Math.max(0, 3 - Math.floor(Math.log10(loss))));
            return Double.toString(Math.round(loss * scale) / scale).replaceFirst("\\.0$", "");
        }
    }

    private final Round<?, M> round;
    private final List<Verdict<M>> verdicts;

    private Review(Round<?, M> round, List<Verdict<M>> verdicts) {
        this.round = round;
        this.verdicts = Collections.unmodifiableList(verdicts);
    }

    /**
     * Reviews a game of two sides. A worth or a loss is in points, or in the unit of the engine's estimates. An outright win is worth 1
     * more than the largest of those in the round, and so 1 if there are none. A slower win, or a quicker loss, loses nothing.
     *
     * @param round finished or not
     * @param engine analyses each position
     * @param limits for each position. A few that follow from other moves may be analysed too.
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the review
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public static <S extends GameState<S, M>, M> Review<M> of(Round<S, M> round, Engine<S, M> engine, Limits limits) {
        return byScores(round, seat -> true, state -> engine.analyze(state, limits));
    }

    /**
     * Reviews a game of two sides by an analysis of your own.
     *
     * @param round finished or not
     * @param seats whose moves to judge
     * @param analysis scores the moves of a state, best first, as {@link Engine#analyze} does. A move that it leaves out gets no verdict.
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the review
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public static <S, M> Review<M> byScores(
            Round<S, M> round, IntPredicate seats, Function<S, List<ScoredMove<M>>> analysis) {
        List<Analysed<M, ScoredMove<M>>> analyses = analysed(
                round, seats, (view, move) -> withRivalsChecked(round.rules(), view, move, analysis), ScoredMove::move);
        int ofAWin = 1
                + analyses.stream()
                        .flatMap(each -> each.all.stream())
                        .mapToInt(each -> Math.abs(each.score().margin()))
                        .filter(margin -> margin < Score.MAX_MARGIN)
                        .max()
                        .orElse(0);
        List<Verdict<M>> verdicts = new ArrayList<>();
        for (Analysed<M, ScoredMove<M>> move : analyses) {
            Score best = move.all.get(0).score();
            Score own = move.own.score();
            boolean isProven = own.isProven() && isBestSure(move.all, move.legal);
            double loss = worth(best, ofAWin) - worth(own, ofAWin);
            verdicts.add(move.verdict(move.all.get(0).move(), worth(best, ofAWin), loss, isProven, own.isLoss()));
        }
        return new Review<>(round, verdicts);
    }

    private static <M> boolean isBestSure(List<ScoredMove<M>> bestFirst, int legal) {
        return bestFirst.stream()
                        .limit(1)
                        .anyMatch(best -> best.score().isWin() && best.score().plies() > 0)
                || (bestFirst.size() == legal
                        && bestFirst.stream().allMatch(each -> each.score().isProven()));
    }

    /**
     * A loss is easiest to prove for the move that was played, since the engine has seen what came of it. A rival may only seem better
     * for want of such a look. So the best rival gets an analysis of its own, and if that settles it, the next does.
     */
    private static <S, M> List<ScoredMove<M>> withRivalsChecked(
            Rules<S, M> rules, S state, M played, Function<S, List<ScoredMove<M>>> analysis) {
        List<ScoredMove<M>> all = new ArrayList<>(analysis.apply(state));
        boolean loses = all.stream()
                .anyMatch(each -> each.move().equals(played) && each.score().isLoss());
        for (int checked = 0;
                loses && checked < MOST_RIVALS && !all.get(0).score().isProven();
                checked++) {
            S after = rules.play(state, all.get(0).move());
            Turn<M> turn = rules.turn(after);
            List<ScoredMove<M>> replies = turn.isOver() ? List.of() : analysis.apply(after);
            if (replies.isEmpty() || !isBestSure(replies, turn.moves().size())) {
                break;
            }
            Score reply = replies.get(0).score();
            Score rival = turn.seat() == rules.mover(state) ? reply : reply.forOpponent();
            all.set(0, new ScoredMove<>(all.get(0).move(), rival.onePlyEarlier()));
            all.sort((one, other) -> other.score().compareTo(one.score()));
        }
        return all;
    }

    /**
     * Reviews a game with dice, secrets or any number of seats. A worth or a loss is an expected payoff. A move loses nothing if the
     * luck of the planner's sample may be all that puts it behind.
     *
     * @param round finished or not
     * @param planner analyses each position, as the seat to move saw it
     * @param limits for each position
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the review
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public static <S extends TabletopState<S, M>, M> Review<M> of(
            Round<S, M> round, Planner<S, M> planner, Limits limits) {
        return byEstimates(round, seat -> true, state -> planner.analyze(state, limits));
    }

    /**
     * Reviews a game with dice, secrets or any number of seats by an analysis of your own.
     *
     * @param round finished or not
     * @param seats whose moves to judge
     * @param analysis estimates the moves of a seat's view, best first, as {@link Planner#analyze} does. A move that it leaves out
     *     gets no verdict.
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the review
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public static <S, M> Review<M> byEstimates(
            Round<S, M> round, IntPredicate seats, Function<S, List<Estimate<M>>> analysis) {
        List<Verdict<M>> verdicts = new ArrayList<>();
        for (Analysed<M, Estimate<M>> move :
                analysed(round, seats, (view, played) -> analysis.apply(view), Estimate::move)) {
            Estimate<M> best = move.all.get(0);
            double loss = isClearlyBehind(move.own, best) ? best.payoff() - move.own.payoff() : 0;
            boolean isProven =
                    move.all.size() == move.legal && move.all.stream().allMatch(Estimate::isExact);
            verdicts.add(move.verdict(best.move(), best.payoff(), loss, isProven, false));
        }
        return new Review<>(round, verdicts);
    }

    /** Whether a move is further behind than the luck of a sample, or rounding, could put it. */
    static boolean isClearlyBehind(Estimate<?> move, Estimate<?> best) {
        double rounding = ROUNDING * Math.max(Math.abs(best.payoff()), Math.abs(move.payoff()));
        return best.payoff() - move.payoff() > best.error() + move.error() + rounding;
    }

    /** What an analysis has said of the move that was played, and of all, where so many were legal. */
    private record Analysed<M, T>(Round.Step<?, M> step, int legal, T own, List<T> all) {
        Verdict<M> verdict(M best, double worth, double loss, boolean isProven, boolean losesTheGame) {
            M better = loss > 0 ? best : step.move;
            return new Verdict<>(
                    step.number - 1,
                    step.seat,
                    step.move,
                    better,
                    worth,
                    Math.max(0, loss),
                    isProven || legal == 1,
                    losesTheGame);
        }
    }

    /** The last position is analysed first, so that an engine knows how the game went on when it gets to the earlier ones. */
    private static <S, M, T> List<Analysed<M, T>> analysed(
            Round<S, M> round, IntPredicate seats, BiFunction<S, M, List<T>> analysis, Function<T, M> move) {
        List<Round.Step<S, M>> steps = round.steps();
        steps.removeIf(step -> step.seat == Rules.CHANCE || !seats.test(step.seat));
        Collections.reverse(steps);
        List<Analysed<M, T>> analyses = new ArrayList<>();
        for (Round.Step<S, M> step : steps) {
            List<T> all = analysis.apply(round.rules().view(step.before, step.seat), step.move);
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("The thread was interrupted before the review was over.");
            }
            int legal = round.rules().turn(step.before).moves().size();
            all.stream()
                    .filter(each -> move.apply(each).equals(step.move))
                    .findFirst()
                    .ifPresent(own -> analyses.add(new Analysed<>(step, legal, own, all)));
        }
        Collections.reverse(analyses);
        return analyses;
    }

    private static int worth(Score score, int ofAWin) {
        return score.plies() > 0
                ? (score.isWin() ? ofAWin : -ofAWin)
                : Math.max(-ofAWin, Math.min(ofAWin, score.margin()));
    }

    /** {@return a verdict on each move of a seat, in the order of play} Chance's moves have none. */
    public List<Verdict<M>> verdicts() {
        return verdicts;
    }

    /**
     * Finds where a seat went wrong.
     *
     * @param seat whose moves to look at
     * @return the index in {@link Round#moves()} of the seat's move that lost most, and of equal ones the first. It is empty if none
     *     lost anything.
     * @throws IllegalArgumentException if there is no such seat
     */
    public OptionalInt worstMove(int seat) {
        round.checkedSeat(seat);
        return verdicts.stream()
                .filter(verdict -> verdict.seat == seat && verdict.loss > 0)
                .reduce((worst, later) -> later.loss > worst.loss ? later : worst)
                .map(worst -> OptionalInt.of(worst.index))
                .orElse(OptionalInt.empty());
    }

    /** {@return a line for each move that lost something} */
    @Override
    public String toString() {
        String lines = verdicts.stream()
                .filter(verdict -> verdict.loss > 0)
                .map(Verdict::toString)
                .collect(Collectors.joining("\n"));
        return lines.isEmpty() ? "No mistake was found." : lines;
    }
}
