package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.internal.Words;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Tells a person in the terminal which of their moves lost most.
 *
 * @param measure what the numbers are
 * @param hasOutcomes whether a proven worth above 0 is a win, and one below 0 a loss
 * @param review reviews the moves of a round that some seats have made
 */
record Reviewer<S, M>(String measure, boolean hasOutcomes, BiFunction<Round<S, M>, IntPredicate, Review<M>> review) {
    private static final int MOST_MOVES = 3;

    /** For each position, in a game that has no hints. */
    private static final Limits LIMITS = Limits.nodes(100_000);

    static <S, M> Reviewer<S, M> byScores(String measure, Function<S, List<ScoredMove<M>>> analysis) {
        return new Reviewer<>(measure, true, (round, seats) -> Review.byScores(round, seats, analysis));
    }

    static <S, M> Reviewer<S, M> byEstimates(String measure, Function<S, List<Estimate<M>>> analysis) {
        return new Reviewer<>(measure, false, (round, seats) -> Review.byEstimates(round, seats, analysis));
    }

    /** Monte Carlo search, of the kind that the state needs. Each review gets a new one, and so gives the same answer. */
    @SuppressWarnings("unchecked") // The kind has just been looked at, and a state is its own type S.
    static <S, M> Reviewer<S, M> ofRulesAlone(S state) {
        return (Reviewer<S, M>) (state instanceof GameState<?, ?> ? ofTwoSides() : ofTabletop());
    }

    private static <S extends GameState<S, M>, M> Reviewer<?, ?> ofTwoSides() {
        return new Reviewer<S, M>("your lead in random games, where a win counts 100", true, (round, seats) -> {
            Engine<S, M> engine = new MonteCarlo<>();
            return Review.byScores(round, seats, state -> engine.analyze(state, LIMITS));
        });
    }

    private static <S extends TabletopState<S, M>, M> Reviewer<?, ?> ofTabletop() {
        return new Reviewer<S, M>("your expected payoff", false, (round, seats) -> {
            Planner<S, M> planner = Planner.monteCarlo(0);
            return Review.byEstimates(round, seats, state -> planner.analyze(state, LIMITS));
        });
    }

    /** The few worst moves of a seat, and the position before the very worst as the seat saw it. */
    void tell(Terminal terminal, SeatView<S, M> view, Round<S, M> round, int seat) {
        List<Round.Step<S, M>> steps = round.steps();
        long made = steps.stream().filter(step -> step.seat == seat).count();
        terminal.say("Going over " + made + (made == 1 ? " move" : " moves") + "...");
        List<Review.Verdict<M>> all =
                review.apply(round, mover -> mover == seat).verdicts();
        long unjudged = made - all.size();
        if (unjudged > 0) {
            terminal.say("The hints leave out " + unjudged + " of them.");
        }
        tellSinceWhenItWasLost(terminal, all);
        List<Review.Verdict<M>> worst = all.stream()
                .filter(verdict -> verdict.loss() > 0)
                .sorted(Comparator.comparingDouble(verdict -> -verdict.loss()))
                .limit(MOST_MOVES)
                .collect(Collectors.toList());
        if (worst.isEmpty()) {
            boolean isProven = unjudged == 0 && all.stream().allMatch(Review.Verdict::isProven);
            terminal.say(isProven ? "No move lost anything." : "The search found no clear mistake.");
            return;
        }
        terminal.say(
                worst.stream().allMatch(this::changedTheOutcome) ? "Worst first:" : "Worst first, by " + measure + ":");
        worst.forEach(verdict -> terminal.say("  Move " + (verdict.index() + 1) + ": " + words(verdict, view)));
        terminal.say("Before move " + (worst.get(0).index() + 1) + ":");
        terminal.skipLine();
        S before = round.rules().view(steps.get(worst.get(0).index()).before, seat);
        terminal.say(view.draw(before, seat, terminal.hasColour()));
        terminal.skipLine();
    }

    private void tellSinceWhenItWasLost(Terminal terminal, List<Review.Verdict<M>> all) {
        int first = all.size();
        while (first > 0 && wasLostAlready(all.get(first - 1))) {
            first--;
        }
        if (first < all.size()) {
            terminal.say("From move " + (all.get(first).index() + 1) + " on, the game was lost whatever you played.");
        }
    }

    /** The verdict on an only move is proven even if its worth is an estimate, so the worth alone does not tell. */
    private static boolean wasLostAlready(Review.Verdict<?> verdict) {
        return verdict.losesTheGame() && verdict.isProven() && verdict.worth() < 0;
    }

    private String words(Review.Verdict<M> verdict, SeatView<S, M> view) {
        String move = view.name(verdict.move());
        String best = view.name(verdict.best());
        if (verdict.losesTheGame() && !verdict.isProven()) {
            return move + " loses. " + best + " may hold, unless the game was lost already.";
        }
        if (changedTheOutcome(verdict)) {
            return move + " turned a " + outcome(verdict.worth()) + " into a "
                    + outcome(verdict.worth() - verdict.loss()) + ". " + best + " was better (proven).";
        }
        return move + " was " + (verdict.isProven() ? "" : "about ") + Words.number(verdict.loss()) + " behind " + best
                + (verdict.isProven() ? " (proven)." : ".");
    }

    private boolean changedTheOutcome(Review.Verdict<M> verdict) {
        return hasOutcomes
                && verdict.isProven()
                && !outcome(verdict.worth()).equals(outcome(verdict.worth() - verdict.loss()));
    }

    private static String outcome(double worth) {
        return worth > 0 ? "win" : worth < 0 ? "loss" : "draw";
    }
}
