package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Searches within limits by looking one ply further each time, for the length of one call to the engine. Each depth
 * orders the moves of the next, and leaves an answer to give when a limit is reached.
 */
public final class IterativeDeepening<S, M> {
    /** Hears of each finished depth. */
    public interface Listener<M> {
        void depthFinished(int depth, Answer<M> answer);
    }

    /** A game that can be searched this deep is narrow. From here the depth doubles, or the solver takes over. */
    private static final int SINGLE_STEPS = 64;

    /** The nodes that may go into extending the line of a proven score to the end of the game. */
    private static final long LINE_ALLOWANCE = 50_000;

    private final Game<S, M> game;
    private final AlphaBeta<S, M> search;
    private final ExactSolver<S, M> solver;
    private final Budget budget;
    private final Listener<M> listener;

    public IterativeDeepening(
            Game<S, M> game, AlphaBeta<S, M> search, ExactSolver<S, M> solver, Budget budget, Listener<M> listener) {
        this.game = game;
        this.search = search;
        this.solver = solver;
        this.budget = budget;
        this.listener = listener;
    }

    /** The best of {@code candidates}; of equally good ones, an early one. */
    public Answer<M> search(S state, List<M> candidates) {
        List<M> moves = new ArrayList<>(candidates);
        Answer<M> best = null;
        try {
            for (int depth = 1; depth != Budget.ANY_DEPTH; depth = after(depth)) {
                best = ask(state, moves, depth);
                moves.add(0, moves.remove(moves.indexOf(best.line().get(0))));
                report(depth, best);
                if (best.isExact() || depth == budget.depth()) {
                    return withWholeLine(state, best);
                }
            }
        } catch (Budget.Spent stopped) {
            return afterStop(state, moves.get(0), best);
        }
        try {
            int score = solver.score(state);
            best = new Answer<>(score, Proof.EXACT, solver.line(state, score, moves, true));
            report(Scores.MAX_PLIES, best);
        } catch (Budget.Spent stopped) {
            // The last finished depth stands.
        } catch (TooLarge tooLarge) {
            failIfUnlimited(tooLarge);
        }
        return Objects.requireNonNull(best);
    }

    /** An unfinished depth counts if it found something better than the move that it tried first. */
    private Answer<M> afterStop(S state, M first, @Nullable Answer<M> finished) {
        Answer<M> interim = search.interim();
        if (interim != null && (finished == null || !interim.line().get(0).equals(first))) {
            return interim;
        }
        return finished != null ? finished : new Answer<>(game.evaluate(state), Proof.NONE, List.of(first));
    }

    /** A proof may rest on the table or on a bound, and then its line stops short of the end. */
    private Answer<M> withWholeLine(S state, Answer<M> answer) {
        if (!answer.isProven() || game.reachesTheEnd(state, answer.line())) {
            return answer;
        }
        try {
            if (budget.isUnlimited()) {
                List<M> line = solver.line(state, answer.value(), answer.line().subList(0, 1), true);
                return new Answer<>(answer.value(), answer.proof(), line);
            }
            // The game may end sooner than a proven win or loss says, so the window is open on that side.
            int value = answer.value();
            int alpha = Scores.isLoss(value) ? -Scores.INFINITY : value - 1;
            int beta = Scores.isWin(value) ? Scores.INFINITY : value + 1;
            List<M> move = answer.line().subList(0, 1);
            Answer<M> whole =
                    search.answer(new Probe<>(state, move, true, alpha, beta, Budget.ANY_DEPTH, LINE_ALLOWANCE));
            return whole == null || whole.line().isEmpty() ? answer : new Answer<>(value, answer.proof(), whole.line());
        } catch (Budget.Spent | EndlessLine | TooLarge stopped) {
            return answer;
        }
    }

    /** Every legal move with its score, best first; equally good ones in the order of {@code moves}. */
    public List<Answer<M>> analyze(S state, List<M> moves) {
        Map<Integer, Answer<M>> answers = new HashMap<>();
        BitSet open = new BitSet();
        open.set(0, moves.size());
        try {
            int depth = budget.isUnlimited() ? Budget.ANY_DEPTH : 1;
            for (; depth != Budget.ANY_DEPTH && !open.isEmpty(); depth = after(depth)) {
                analyzeAt(depth, state, moves, answers, open);
                if (depth == budget.depth()) {
                    open.clear();
                }
            }
            if (!open.isEmpty()) {
                for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
                    M move = moves.get(i);
                    answers.put(i, new Answer<>(solver.scoreAfter(state, move), Proof.EXACT, List.of(move)));
                }
                report(Scores.MAX_PLIES, best(answers));
            }
        } catch (Budget.Spent stopped) {
            // What was finished stands.
        } catch (TooLarge tooLarge) {
            failIfUnlimited(tooLarge);
        }
        List<Answer<M>> scored = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Answer<M> answer = answers.get(i);
            scored.add(answer != null ? answer : glance(state, moves.get(i)));
        }
        scored.sort((a, b) -> Answer.compare(b, a));
        return List.copyOf(scored);
    }

    /** Estimates of different depths do not compare, so they count only once all moves have one. Proofs count at once. */
    private void analyzeAt(int depth, S state, List<M> moves, Map<Integer, Answer<M>> answers, BitSet open) {
        Map<Integer, Answer<M>> deeper = new HashMap<>();
        for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
            Answer<M> answer = ask(state, List.of(moves.get(i)), depth);
            (answer.isProven() ? answers : deeper).put(i, answer);
            open.set(i, !answer.isExact());
        }
        answers.putAll(deeper);
        report(depth, best(answers));
    }

    private Answer<M> best(Map<Integer, Answer<M>> answers) {
        return Collections.max(new TreeMap<>(answers).values(), Answer::compare);
    }

    /** The score of a move that there was no time to search. */
    private Answer<M> glance(S state, M move) {
        S next = game.play(state, move);
        int result = game.result(next, game.side(state), 1);
        if (result != Game.ONGOING) {
            return new Answer<>(result, Proof.EXACT, List.of(move));
        }
        int estimate = Scores.ofParent(game.evaluate(next), game.side(next) == game.side(state));
        return new Answer<>(estimate, Proof.NONE, List.of(move));
    }

    private int after(int depth) {
        int limit = budget.depth();
        if (depth < SINGLE_STEPS) {
            return depth + 1;
        }
        return limit == Budget.ANY_DEPTH ? limit : Math.min(limit, 2 * depth);
    }

    private Answer<M> ask(S state, List<M> moves, int depth) {
        return Objects.requireNonNull(search.answer(Probe.bestOf(state, moves, depth)))
                .sureWithin(depth);
    }

    private void failIfUnlimited(TooLarge tooLarge) {
        if (budget.isUnlimited()) {
            throw tooLarge;
        }
    }

    private void report(int depth, Answer<M> answer) {
        listener.depthFinished(depth, answer);
    }
}
