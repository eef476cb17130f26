package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The exact work of one call to either engine. It is asked first, takes turns with the engine's own search, and has the last
 * word:
 *
 * <pre>{@code
 * prover.recall();
 * while (the search goes on) best = prover.takeTurn(the search's answer);
 * return prover.announce(prover.finish(best));
 * }</pre>
 *
 * <ul>
 *   <li>It keeps a won game won. Where a win was promised, an answer counts only if it proves as much. Any other gives way to
 *       a move that does, from the {@link Proofs} or else from an exact search.
 *   <li>It ends a game that is won on points. A margin has no distance, so where positions repeat, a move that marks time
 *       scores the same as one that ends the game. The fastest win in the {@linkplain MarginAsWin race} to that margin comes
 *       nearer with every move.
 *   <li>It {@linkplain #confirm confirms} what a selective search has only guessed.
 * </ul>
 *
 * <p>For all of this it has one {@linkplain #endOfTurn share} of the nodes. It never throws at a limit, but gives what it has.
 */
public final class Prover<S, M> {
    /** It gets this many nodes for each one of the engine's own, and a few in advance. */
    private static final int SHARE = 2;

    private static final int HEAD_START = 32;

    /** What it gets at the end of a search that has only a depth limit. */
    private static final long DEPTH_LIMITED_NODES = 2_000_000;

    /**
     * Where no position is seen to repeat, every line ends anyway. A race is then only tried: for so many nodes, and for fewer
     * beside a small search that needs them itself.
     */
    private static final long TRIAL_NODES = 1_000;

    private final Proofs<S, M> proofs;
    private final Game<S, M> game;
    private final S state;
    private final Budget budget;
    private final AlphaBeta<S, M> search;
    private final ExactSolver<S, M> solver;

    /** The score that was promised here, or 0. */
    private int promised;

    /** The best answer so far that is sure to keep the promise, or to win outright. */
    private @Nullable Answer<M> sure;

    private @Nullable ExactSolver<S, M> racer;
    private int racedMargin;
    private long raced;
    private boolean lookedForRepeats;
    private long spent;

    public Prover(Proofs<S, M> proofs, S state, Budget budget, AlphaBeta<S, M> search) {
        this.proofs = proofs;
        this.game = proofs.game;
        this.state = state;
        this.budget = budget;
        this.search = search;
        this.solver = new ExactSolver<>(game, search, budget, proofs.maxStates);
    }

    public ExactSolver<S, M> solver() {
        return solver;
    }

    /** Looks up what was promised here, and the move that earns it. No limit stops this. */
    public void recall() {
        promised = proofs.promisedAt(state, budget);
        sure = promised > 0 ? proofs.lookUp(state, promised, false, budget) : null;
    }

    /** Whether a win was promised here, and more than a look-up is needed to keep it or to end the game. */
    public boolean seeksThePromisedWin() {
        return promised > 0 && (sure == null || !Scores.isWin(promised));
    }

    /** Takes a turn in a search that will go on, and gives the answer to stand by. */
    public Answer<M> takeTurn(Answer<M> answer) {
        long end = endOfTurn();
        return hasten(keep(answer, end), end, Math.min(TRIAL_NODES, (budget.nodes() - spent) / 2));
    }

    /** The same at the end of a search, when the rest of the limits is free. */
    public Answer<M> finish(Answer<M> answer) {
        long end = budget.isDepthAlone() ? budget.nodes() + DEPTH_LIMITED_NODES : Budget.ANY;
        return hasten(keep(answer, end), end, TRIAL_NODES);
    }

    /**
     * The same for an engine whose proven scores come with their lines. A move that is not the engine's own gets its line from
     * an exact search. If the limits are too small for that, the line is read off the notes, and its move is played.
     */
    public Answer<M> finishWithLine(Answer<M> answer) {
        Answer<M> best = finish(answer);
        if (answer.isProven() && best.value() == answer.value() && best.move().equals(answer.move())) {
            return answer;
        }
        if (!best.isProven() || game.reachesTheEnd(state, best.line())) {
            return best;
        }
        List<M> line = best.isExact()
                ? until(Budget.ANY, nodes -> solver.line(state, best.value(), List.of(best.move()), true))
                : null;
        if (line != null) {
            return best.withLine(line);
        }
        Answer<M> noted = proofs.lookUp(state, best.value(), true, budget);
        if (noted == null || !game.reachesTheEnd(state, noted.line())) {
            return best;
        }
        return best.isExact() ? best.withLine(noted.line()) : noted;
    }

    /** Takes the answer that the engine gives as a promise, if it is sure to win. */
    public Answer<M> announce(Answer<M> answer) {
        if (answer.value() > 0 && (answer.isProven() || (promised > 0 && isSure(answer)))) {
            proofs.promise(state, answer);
        }
        return answer;
    }

    /** The count of nodes at which it has had its share. */
    private long endOfTurn() {
        long searched = budget.nodes() - spent;
        return searched + HEAD_START + SHARE * searched;
    }

    /** Runs an exact search, given its allowance, and books its nodes. Gives null if it does not finish. */
    private <T> @Nullable T until(long end, LongFunction<@Nullable T> exactSearch) {
        long before = budget.nodes();
        try {
            return exactSearch.apply(end - before);
        } catch (Budget.Spent | TooLarge stopped) {
            return null;
        } finally {
            spent += budget.nodes() - before;
        }
    }

    private Answer<M> keep(Answer<M> answer, long end) {
        if (isSure(answer) && (sure == null || answer.value() > sure.value())) {
            sure = answer;
        } else if (sure != null && isSure(answer) && answer.value() == sure.value()) {
            // An equal margin may mark time, but what the search has proven about it still holds.
            boolean sameWay = Scores.isWin(answer.value()) || answer.move().equals(sure.move());
            sure = sameWay ? answer : answer.withLine(sure.line());
        } else if (sure == null && Scores.isWin(promised)) {
            Answer<M> found = until(end, nodes -> search.answer(Probe.winsBy(state, null, promised, nodes)));
            sure = found != null && isSure(found) ? found : null;
        } else if (sure == null && promised > 0) {
            M fastest = race(promised, answer.move(), end);
            sure = fastest == null ? null : new Answer<>(promised, Proof.LOWER, List.of(fastest));
        }
        return sure != null ? sure : answer;
    }

    private boolean isSure(Answer<M> answer) {
        return answer.isSureToWin() && (promised > 0 ? answer.value() >= promised : Scores.isWin(answer.value()));
    }

    /** Gives a sure margin the move that ends the game soonest, if that can be found. */
    private Answer<M> hasten(Answer<M> answer, long end, long trial) {
        if (!answer.isSureToWin()
                || Scores.isWin(answer.value())
                || (answer.line().size() == 1 && game.reachesTheEnd(state, answer.line()))) {
            return answer;
        }
        M fastest = race(answer.value(), answer.move(), Math.min(end, budget.nodes() + trial - raced));
        if (fastest == null && positionsRepeat(end)) {
            fastest = race(answer.value(), answer.move(), end);
        }
        return fastest == null || fastest.equals(answer.move()) ? answer : answer.withLine(List.of(fastest));
    }

    /** The move that forces a margin soonest, or null if the turn ends first. */
    private @Nullable M race(int margin, M favourite, long end) {
        if (racer == null || margin != racedMargin) {
            racer = proofs.solverFor(new MarginAsWin<>(game, game.side(state), margin), budget);
            racedMargin = margin;
        }
        ExactSolver<S, M> current = racer;
        long before = spent;
        Answer<M> found = until(end, nodes -> current.resume(state, ProofAttempt.Goal.FASTEST_WIN, favourite, nodes));
        raced += spent - before;
        proofs.positionsRepeat |= current.hasMetARepeat();
        return found != null && found.isSureToWin() ? found.move() : null;
    }

    /** If no search has met a repeat, it looks for one: once, and in a turn that is long enough. */
    private boolean positionsRepeat(long end) {
        proofs.positionsRepeat |= solver.hasMetARepeat();
        if (!proofs.positionsRepeat && !lookedForRepeats && end - budget.nodes() > RepeatFinder.NODES) {
            lookedForRepeats = true;
            proofs.positionsRepeat = Boolean.TRUE.equals(until(end, nodes -> RepeatFinder.near(game, state, budget)));
        }
        return proofs.positionsRepeat;
    }

    /** Takes a turn at proving the answer of a selective search, if that search believes that it sees the end of the game. */
    Answer<M> confirm(Answer<M> guess) {
        int value = guess.value();
        boolean decisive = Scores.isDecisive(value);
        if (guess.isExact() || !(decisive || game.reachesTheEnd(state, guess.line()))) {
            return guess;
        }
        if (!decisive || guess.isProven()) {
            ProofAttempt.Goal goal = decisive ? ProofAttempt.Goal.FASTEST_WIN : ProofAttempt.Goal.SCORE;
            Answer<M> exact = until(endOfTurn(), nodes -> solver.resume(state, goal, guess.move(), nodes));
            return exact != null ? exact : guess;
        }
        // To ask only whether the win or loss is real is far less work than to find the fastest one.
        boolean win = Scores.isWin(value);
        Answer<M> found = until(
                endOfTurn(),
                nodes -> search.answer(
                        win
                                ? Probe.winsBy(state, List.of(guess.move()), value, nodes)
                                : Probe.quickResult(state, value + 1, nodes)));
        boolean holds = found != null && (win ? found.value() >= value : found.value() <= value);
        return holds ? new Answer<>(value, win ? Proof.LOWER : Proof.UPPER, guess.line()) : guess;
    }
}
