package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a won game won, for one call to an engine. A limited search may not find again what the last one has proven. So
 * where the engine has {@linkplain Promises promised} a win, an answer counts only if it proves as much. Any other gives way
 * to a move that does.
 *
 * <p>The searches note each win that they prove, so that move is found by looking one ply ahead. If the notes lack it, an
 * exact search takes turns with the engine's own.
 */
public final class WinKeeper<S, M> {
    /** The exact search gets this many nodes for each one of the engine's own. */
    private static final int SHARE = 2;

    /** What it gets at most in a search that has only a depth limit. */
    private static final long DEPTH_LIMITED_NODES = 2_000_000;

    private final Game<S, M> game;
    private final Promises<S, M> promises;
    private final S state;
    private final Budget budget;
    private final AlphaBeta<S, M> search;
    private final Finisher<S, M>.Call finisher;

    /** The score that was promised here, or 0. */
    private final int promised;

    /** The best answer so far that is sure to keep the promise, or to win outright. */
    private @Nullable Answer<M> sure;

    private long spent;

    public WinKeeper(
            Game<S, M> game,
            Promises<S, M> promises,
            S state,
            Budget budget,
            AlphaBeta<S, M> search,
            Finisher<S, M>.Call finisher) {
        this.game = game;
        this.promises = promises;
        this.state = state;
        this.budget = budget;
        this.search = search;
        this.finisher = finisher;
        this.promised = promises.dueAt(state, budget);
        this.sure = promised > 0 ? lookUp(promises.wins()) : null;
    }

    /** The move with the best noted score, if that is enough. Of equal margins, the oldest proof is nearest to the end. */
    private @Nullable Answer<M> lookUp(ProvenWins<S> wins) {
        Answer<M> best = null;
        int oldest = 0;
        int side = game.side(state);
        for (M move : game.candidates(state)) {
            budget.spendRegardless();
            S next = game.play(state, move);
            int score = game.result(next, side, 1);
            int age = Integer.MAX_VALUE;
            if (score == Game.ONGOING) {
                boolean keepsTurn = game.side(next) == side;
                int bound = keepsTurn ? game.atLeast(next, 1) : -game.atMost(next, 1);
                int noted = Scores.ofParent(wins.score(next), keepsTurn);
                score = noted > 0 ? Math.max(noted, bound) : bound;
                age = score == noted ? wins.age(next) : -1;
            }
            if (score >= promised
                    && (best == null || score > best.value() || (score == best.value() && age > oldest))) {
                best = new Answer<>(score, Proof.LOWER, List.of(move));
                oldest = age;
            }
        }
        return best;
    }

    /** Takes a turn in a search that will go on, and gives the answer to stand by. It never throws at a limit. */
    public Answer<M> takeTurn(Answer<M> answer) {
        return finisher.takeTurn(keep(answer, SHARE * (budget.nodes() - spent) - spent));
    }

    /** The same at the end of a search, when the rest of the limits is free. */
    public Answer<M> finish(Answer<M> answer) {
        return finisher.finish(keep(answer, budget.canRunOut() ? Budget.ANY - budget.nodes() : DEPTH_LIMITED_NODES));
    }

    /** Hears the answer that the engine gives, and hands it on. */
    public Answer<M> announce(Answer<M> answer) {
        if (answer.value() > 0 && (answer.isProven() || (promised > 0 && isSure(answer)))) {
            promises.make(state, answer);
        }
        return answer;
    }

    private Answer<M> keep(Answer<M> answer, long allowance) {
        if (isSure(answer) && (sure == null || answer.value() > sure.value())) {
            sure = answer;
        } else if (sure != null && isSure(answer) && answer.value() == sure.value()) {
            // An equal margin may mark time, but what the search has proven about it still holds.
            boolean sameWay = Scores.isWin(answer.value()) || answer.move().equals(sure.move());
            sure = sameWay ? answer : answer.withLine(sure.line());
        } else if (sure == null && promised > 0 && allowance > 0) {
            sure = prove(answer.move(), allowance);
        }
        return sure != null ? sure : answer;
    }

    private boolean isSure(Answer<M> answer) {
        return Proof.has(answer.proof(), Proof.LOWER)
                && (promised > 0 ? answer.value() >= promised : Scores.isWin(answer.value()))
                && !Scores.isTooFar(answer.value());
    }

    private @Nullable Answer<M> prove(M favourite, long allowance) {
        long before = budget.nodes();
        try {
            if (!Scores.isWin(promised)) {
                M fastest = finisher.fastestTo(promised, favourite, allowance);
                return fastest == null ? null : new Answer<>(promised, Proof.LOWER, List.of(fastest));
            }
            Answer<M> found = search.answer(Probe.winsBy(state, null, promised, allowance));
            return found != null && isSure(found) ? found : null;
        } catch (Budget.Spent stopped) {
            return null;
        } finally {
            spent += budget.nodes() - before;
        }
    }
}
