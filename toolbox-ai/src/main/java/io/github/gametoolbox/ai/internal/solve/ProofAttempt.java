package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import org.jspecify.annotations.Nullable;

/**
 * The work of proving one state's score, done a round at a time so that it can take turns with other work.
 *
 * <p>There are two ways to narrow the {@link ScoreRange}, and nobody knows beforehand which will finish first. So they
 * take turns within each round, and the table keeps what an abandoned probe has done.
 *
 * <ol>
 *   <li>Shallow probes look for a quick win or loss.
 *   <li>Deep probes ask who wins at all. If one of them meets an endless line, their turn goes to listing all states
 *       instead, which {@link Retrograde} then solves.
 * </ol>
 */
final class ProofAttempt<S, M> {
    /** What is asked for. */
    enum Goal {
        /** The exact score. */
        SCORE,
        /** Only whether it is positive, zero or negative. */
        SIGN,
        /** The exact score, which is likely to be an outright win or loss. */
        FASTEST_WIN
    }

    static final long FIRST_ALLOWANCE = 1 << 10;

    /** If the states are too many to list, the nodes that may still go into looking for a quick win. */
    private static final long LAST_RESORT_NODES = 10_000_000;

    private static final int MAX_QUICK_PLIES = Scores.MAX_PLIES / 2;

    private final Game<S, M> game;
    private final AlphaBeta<S, M> search;
    private final Budget budget;
    private final int maxStates;
    private final S state;
    private final Goal goal;
    private final ScoreRange range;
    private final boolean bounded;

    private @Nullable EndlessLine endless;
    private @Nullable StateGraph<S> listing;
    private @Nullable Retrograde<S, M> solvedGraph;
    private long lastResortLeft = LAST_RESORT_NODES;

    ProofAttempt(Game<S, M> game, AlphaBeta<S, M> search, Budget budget, int maxStates, S state, Goal goal) {
        this.game = game;
        this.search = search;
        this.budget = budget;
        this.maxStates = maxStates;
        this.state = state;
        this.goal = goal;
        this.range = new ScoreRange(game.atLeast(state, 0), game.atMost(state, 0));
        this.bounded = !range.isOpen();
        if (range.isCrossed()) {
            throw game.crossedBounds(state);
        }
    }

    boolean isDone() {
        return solvedGraph != null || (goal == Goal.SIGN ? range.hasSign() : range.isExact());
    }

    /** The answer, once the attempt is done. */
    int value() {
        return solvedGraph != null ? solvedGraph.score(state) : range.value();
    }

    @Nullable
    Retrograde<S, M> solvedGraph() {
        return solvedGraph;
    }

    boolean hasMetARepeat() {
        return endless != null && endless.repeats;
    }

    /**
     * Works for one round, whose size follows {@code allowance}, and says whether the attempt is done.
     *
     * @throws TooLarge if neither way can lead to an answer
     */
    boolean advance(long allowance) {
        if (endless != null && listing == null) {
            return lastResort(allowance, endless);
        }
        probeFromTheEnds(shareOfTheEnds(allowance));
        if (listing == null) {
            probeFromTheMiddle(allowance);
        }
        if (listing != null && !isDone()) {
            if (!listing.extend(budget, allowance)) {
                listing = null;
            } else if (listing.isComplete()) {
                solvedGraph = new Retrograde<>(game, listing, search.wins(), budget);
            }
        }
        return isDone();
    }

    /**
     * The nodes for shallow probes, in a round where the deep ones get {@code allowance}. They are of no use in a game of
     * points alone. Bounds make the deep ones much cheaper, so then the shallow ones only get a head start.
     */
    private long shareOfTheEnds(long allowance) {
        if (goal == Goal.FASTEST_WIN) {
            return 4 * allowance;
        }
        if (bounded) {
            return Math.min(allowance / 4, 8 * (long) Math.sqrt((double) allowance)) + allowance / 64;
        }
        return search.hasSeenAnOutrightWin() ? allowance : allowance / 64;
    }

    private boolean lastResort(long allowance, EndlessLine cause) {
        if (lastResortLeft <= 0 || range.nearestEnd() > MAX_QUICK_PLIES) {
            throw TooLarge.toList(cause, maxStates);
        }
        probeFromTheEnds(Math.min(allowance, lastResortLeft));
        lastResortLeft -= allowance;
        return isDone();
    }

    private void probeFromTheEnds(long allowance) {
        long end = budget.nodes() + allowance;
        boolean answered = true;
        while (answered && !isDone() && range.nearestEnd() <= MAX_QUICK_PLIES) {
            answered = ask(Probe.quickResult(state, range.fromTheEnds(), end - budget.nodes()));
        }
    }

    private void probeFromTheMiddle(long allowance) {
        long end = budget.nodes() + allowance;
        boolean answered = true;
        try {
            while (answered && !isDone()) {
                answered = ask(Probe.atLeast(state, range.fromTheMiddle(), end - budget.nodes()));
            }
        } catch (EndlessLine cause) {
            endless = cause;
            listing = Retrograde.graphOf(game, state, maxStates);
        }
    }

    /** Narrows the range, unless the probe's allowance runs out first. */
    private boolean ask(Probe<S, M> probe) {
        Answer<M> answer = search.answer(probe);
        if (answer != null) {
            range.narrow(probe.beta(), answer.value());
        }
        return answer != null;
    }
}
