package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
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
final class Deepening<S extends GameState<S, M>, M> {
    /** A game that can be searched this deep is narrow. From here the depth doubles, or the solver takes over. */
    private static final int SINGLE_STEPS = 64;

    /** The nodes that may go into extending the line of a proven score to the end of the game. */
    private static final long LINE_ALLOWANCE = 50_000;

    private final Knowledge<S, M> knowledge;
    private final AlphaBeta<S, M> search;
    private final Solver<S, M> solver;
    private final Budget budget;
    private final SearchListener<M> listener;

    Deepening(
            Knowledge<S, M> knowledge,
            AlphaBeta<S, M> search,
            Solver<S, M> solver,
            Budget budget,
            SearchListener<M> listener) {
        this.knowledge = knowledge;
        this.search = search;
        this.solver = solver;
        this.budget = budget;
        this.listener = listener;
    }

    /** The best of {@code candidates}; of equally good ones, an early one. */
    Answer<M> search(S state, List<M> candidates) {
        List<M> moves = new ArrayList<>(candidates);
        Answer<M> best = null;
        try {
            for (int depth = 1; depth != LimitSet.ANY_DEPTH; depth = after(depth)) {
                best = ask(state, moves, depth);
                moves.add(0, moves.remove(moves.indexOf(best.line().get(0))));
                report(depth, best);
                if (best.isFinal(depth) || depth == budget.limits().depth()) {
                    return withWholeLine(state, best);
                }
            }
        } catch (Budget.Spent stopped) {
            return afterStop(state, moves.get(0), best);
        }
        try {
            int score = solver.score(state);
            best = new Answer<>(score, Proof.EXACT, solver.line(state, score, moves, true));
            report(Score.MAX_PLIES, best);
        } catch (Budget.Spent stopped) {
            // The last finished depth stands.
        } catch (Solver.TooLarge tooLarge) {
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
        return finished != null ? finished : new Answer<>(Rules.evaluate(knowledge, state), Proof.NONE, List.of(first));
    }

    /** A proof may rest on the table or on a bound, and then its line stops short of the end. */
    private Answer<M> withWholeLine(S state, Answer<M> answer) {
        if (!answer.score().isProven() || Rules.reachesTheEnd(state, answer.line())) {
            return answer;
        }
        try {
            if (budget.limits().isNone()) {
                List<M> line = solver.line(state, answer.value(), answer.line().subList(0, 1), true);
                return new Answer<>(answer.value(), answer.proof(), line);
            }
            // The game may end sooner than a proven win or loss says, so the window is open on that side.
            int value = answer.value();
            int alpha = Scores.isLoss(value) ? -Scores.INFINITY : value - 1;
            int beta = Scores.isWin(value) ? Scores.INFINITY : value + 1;
            List<M> move = answer.line().subList(0, 1);
            Answer<M> whole =
                    search.answer(new Probe<>(state, move, true, alpha, beta, LimitSet.ANY_DEPTH, LINE_ALLOWANCE));
            return whole == null || whole.line().isEmpty() ? answer : new Answer<>(value, answer.proof(), whole.line());
        } catch (Budget.Spent | Bottomless | Solver.TooLarge stopped) {
            return answer;
        }
    }

    /** Every legal move with its score, best first; equally good ones in the order of {@code moves}. */
    List<ScoredMove<M>> analyze(S state, List<M> moves) {
        Map<Integer, Answer<M>> answers = new HashMap<>();
        BitSet open = new BitSet();
        open.set(0, moves.size());
        try {
            int depth = budget.limits().isNone() ? LimitSet.ANY_DEPTH : 1;
            for (; depth != LimitSet.ANY_DEPTH && !open.isEmpty(); depth = after(depth)) {
                analyzeAt(depth, state, moves, answers, open);
                if (depth == budget.limits().depth()) {
                    open.clear();
                }
            }
            if (!open.isEmpty()) {
                for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
                    M move = moves.get(i);
                    answers.put(i, new Answer<>(solver.scoreAfter(state, move), Proof.EXACT, List.of(move)));
                }
                report(Score.MAX_PLIES, best(answers));
            }
        } catch (Budget.Spent stopped) {
            // What was finished stands.
        } catch (Solver.TooLarge tooLarge) {
            failIfUnlimited(tooLarge);
        }
        List<ScoredMove<M>> scored = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Answer<M> answer = answers.get(i);
            scored.add(new ScoredMove<>(moves.get(i), answer != null ? answer.score() : glance(state, moves.get(i))));
        }
        scored.sort((a, b) -> b.score().compareTo(a.score()));
        return List.copyOf(scored);
    }

    /** Estimates of different depths do not compare, so they count only once all moves have one. Proofs count at once. */
    private void analyzeAt(int depth, S state, List<M> moves, Map<Integer, Answer<M>> answers, BitSet open) {
        Map<Integer, Answer<M>> deeper = new HashMap<>();
        for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
            Answer<M> answer = ask(state, List.of(moves.get(i)), depth);
            (answer.score().isProven() ? answers : deeper).put(i, answer);
            open.set(i, !answer.isFinal(depth));
        }
        answers.putAll(deeper);
        report(depth, best(answers));
    }

    private Answer<M> best(Map<Integer, Answer<M>> answers) {
        return Collections.max(new TreeMap<>(answers).values(), Comparator.comparing(Answer::score));
    }

    /** The score of a move that there was no time to search. */
    private Score glance(S state, M move) {
        S next = Rules.play(state, move);
        if (Rules.outcome(next).isOver()) {
            return Score.proven(next.outcome().score(Rules.turn(state), 1));
        }
        int evaluation = Rules.evaluate(knowledge, next);
        return Score.estimate(Rules.turn(next) == Rules.turn(state) ? evaluation : -evaluation);
    }

    private int after(int depth) {
        int limit = budget.limits().depth();
        if (depth < SINGLE_STEPS) {
            return depth + 1;
        }
        return limit == LimitSet.ANY_DEPTH ? limit : Math.min(limit, 2 * depth);
    }

    private Answer<M> ask(S state, List<M> moves, int depth) {
        return Objects.requireNonNull(search.answer(Probe.bestOf(state, moves, depth)));
    }

    private void failIfUnlimited(Solver.TooLarge tooLarge) {
        if (budget.limits().isNone()) {
            throw tooLarge;
        }
    }

    private void report(int depth, Answer<M> answer) {
        listener.depthFinished(depth, answer.result(budget), budget.elapsed());
    }
}
