package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import io.github.gametoolbox.ai.internal.table.Tables;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The wins that an engine has announced. Each holds in every position in which that side may have its next choice. */
public final class Promises<S, M> {
    /** The most moves that are tried to find those positions. */
    private static final int MOST_NODES = 10_000;

    private record Step<S, M>(S from, List<M> moves, int plies) {}

    private final Game<S, M> game;
    private final ProvenWins<S> wins;
    private final ProvenWins<S> promised;

    /** The last promise, which the next call follows up. */
    private @Nullable Step<S, M> last;

    private int lastScore;

    /** Promises for an engine with this key, if any. If it has several threads, they share the proofs. */
    public Promises(Game<S, M> game, @Nullable ToLongFunction<S> key, boolean shared) {
        this.game = game;
        this.wins = Tables.forWins(key, shared);
        this.promised = Tables.forWins(key, false);
    }

    /** Where the searches note the proofs that the promises rest on. */
    public ProvenWins<S> wins() {
        return wins;
    }

    void make(S state, Answer<M> answer) {
        promised.note(state, answer.value(), Proof.LOWER, 0);
        last = new Step<>(state, List.of(answer.move()), 1);
        lastScore = answer.value();
    }

    /** Starts a call. Gives the score that is promised in a position, or 0. */
    int dueAt(S state, Budget budget) {
        wins.nextSearch();
        promised.nextSearch();
        Step<S, M> first = last;
        last = null;
        if (first != null) {
            followUp(first, budget);
        }
        return promised.score(state);
    }

    /** Goes through the opponent's moves, and through forced ones, which a player makes without asking the engine. */
    private void followUp(Step<S, M> first, Budget budget) {
        int winner = game.side(first.from);
        Set<Step<S, M>> seen = new HashSet<>();
        Deque<Step<S, M>> waiting = new ArrayDeque<>(List.of(first));
        for (int left = MOST_NODES; left > 0 && !waiting.isEmpty(); ) {
            Step<S, M> step = waiting.remove();
            for (M move : step.moves) {
                left--;
                budget.spendRegardless();
                S next = game.play(step.from, move);
                if (game.isOver(next)) {
                    continue;
                }
                if (game.side(next) == winner) {
                    promised.note(next, Scores.delay(lastScore, -step.plies), Proof.LOWER, 0);
                }
                Step<S, M> further = new Step<>(next, game.moves(next), step.plies + 1);
                if ((game.side(next) != winner || further.moves.size() == 1) && seen.add(further)) {
                    waiting.add(further);
                }
            }
        }
    }

    public void clear() {
        wins.clear();
        promised.clear();
        last = null;
    }
}
