package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Scores every legal move, and puts first the one that a search would play.
 *
 * <p>With only a depth limit, it asks that search. A limit on the time or the nodes is too short for both, so there it
 * deepens as {@link IterativeDeepening} does, and breaks ties by the same rule.
 */
public final class Analysis<S, M> {
    private final SearchCall<S, M> call;
    private final Game<S, M> game;
    private final Prover<S, M> prover;
    private final S state;
    private final List<M> moves;

    /** The moves that a search would choose from, the last best first. */
    private final List<M> candidates;

    /** For each of the moves, its latest answer. */
    private final List<@Nullable Answer<M>> answers;

    private @Nullable Answer<M> best;

    /**
     * Starts an analysis.
     *
     * @param moves all legal moves, in the order for equally good ones
     * @param candidates the moves that may come first, in the order in which a search would try them
     */
    public Analysis(SearchCall<S, M> call, S state, List<M> moves, List<M> candidates) {
        this.call = call;
        this.game = call.game();
        this.prover = call.prover();
        this.state = state;
        this.moves = moves;
        this.candidates = new ArrayList<>(candidates);
        this.answers = new ArrayList<>(Collections.nCopies(moves.size(), null));
    }

    /** An answer for each move, best first. */
    public List<Answer<M>> run() {
        Budget budget = call.budget();
        try {
            if (budget.isDepthAlone()) {
                followTheSearch(budget.depth());
            } else if (budget.isUnlimited() || !deepen(budget.depth())) {
                solve();
            }
        } catch (Budget.Spent stopped) {
            // What was finished stands.
        } catch (TooLarge tooLarge) {
            if (budget.isUnlimited()) {
                throw tooLarge;
            }
        }
        List<Answer<M>> all = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Answer<M> answer = answers.get(i);
            all.add(answer != null ? answer : call.glance(state, moves.get(i)));
        }
        if (best == null) {
            best = prover.takeTurn(Collections.max(all, Answer::compare));
        }
        return Answer.bestFirst(all, best);
    }

    /** The table may let one move be seen deeper than the search saw it. Its estimate must not overtake the choice. */
    private void followTheSearch(int limit) {
        Answer<M> chosen = new IterativeDeepening<>(call, state, candidates).search();
        best = chosen;
        int depth = 1;
        while (!scoreAt(depth) && depth < limit) {
            depth = IterativeDeepening.depthAfter(depth, limit);
        }
        for (int i = 0; i < moves.size(); i++) {
            Answer<M> answer = Objects.requireNonNull(answers.get(i));
            if (!answer.isProven() && answer.move().equals(chosen.move())) {
                answers.set(i, chosen);
            } else if (!answer.isProven() && answer.value() > chosen.value()) {
                answers.set(i, new Answer<>(chosen.value(), Proof.NONE, answer.line()));
            }
        }
    }

    /** Gives false if the game is so narrow that the solver should take over. */
    private boolean deepen(int limit) {
        for (int depth = 1; depth != Budget.ANY_DEPTH; depth = IterativeDeepening.depthAfter(depth, limit)) {
            boolean allExact = scoreAt(depth);
            Answer<M> leader = takeLeader();
            best = leader;
            call.listener().depthFinished(depth, leader);
            if (allExact || depth == limit) {
                best = prover.finish(leader);
                return true;
            }
            best = prover.takeTurn(leader);
        }
        best = prover.finish(Objects.requireNonNull(best));
        return false;
    }

    /** Estimates of different depths do not compare, so they count only once all moves have one. Proofs count at once. */
    private boolean scoreAt(int depth) {
        List<@Nullable Answer<M>> deeper = new ArrayList<>(answers);
        boolean allExact = true;
        for (int i = 0; i < moves.size(); i++) {
            Answer<M> answer = answers.get(i);
            if (answer == null || !answer.isExact()) {
                answer = Objects.requireNonNull(
                        call.answer(call.bestOf(state, List.of(moves.get(i)), depth, Budget.ANY)));
                deeper.set(i, answer);
                allExact &= answer.isExact();
                if (answer.isProven()) {
                    answers.set(i, answer);
                }
            }
        }
        Collections.copy(answers, deeper);
        return allExact;
    }

    private void solve() {
        for (int i = 0; i < moves.size(); i++) {
            Answer<M> answer = answers.get(i);
            if (answer == null || !answer.isExact()) {
                M move = moves.get(i);
                answers.set(i, new Answer<>(call.solver().scoreAfter(state, move), Proof.EXACT, List.of(move)));
            }
        }
        Answer<M> leader = takeLeader();
        best = game.bookMove(state).isPresent() ? leader : prover.finish(leader);
        call.listener().depthFinished(Scores.MAX_PLIES, best);
    }

    /** Finds the first of the best candidates, and puts it in front for the next depth. */
    private Answer<M> takeLeader() {
        Answer<M> leader = answerFor(candidates.get(0));
        for (M move : candidates) {
            Answer<M> answer = answerFor(move);
            leader = answer.value() > leader.value() ? answer : leader;
        }
        if (candidates.remove(leader.move())) {
            candidates.add(0, leader.move());
        }
        return leader;
    }

    /** Moves that have no {@code equals} cannot be matched, and the best of all moves stands in for them. */
    private Answer<M> answerFor(M candidate) {
        int index = moves.indexOf(candidate);
        return Objects.requireNonNull(index >= 0 ? answers.get(index) : Collections.max(answers, Answer::compare));
    }
}
