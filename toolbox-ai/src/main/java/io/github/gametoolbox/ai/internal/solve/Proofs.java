package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import io.github.gametoolbox.ai.internal.table.StateTable;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.Tables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What an engine keeps of its proofs from one call to the next: the wins that its searches have noted, the wins that it has
 * promised by announcing them, and the distances to a margin. A {@link Prover} adds to them during a call.
 */
public final class Proofs<S, M> {
    /** The most moves that are tried to find the positions that a promise covers, and to read a line off the notes. */
    private static final int MOST_NODES = 10_000;

    private static final int RACE_STATES = 1 << 16;

    /** The side that made a promise has this score if one of the moves is played. */
    private record Promise<S, M>(S from, List<M> moves, int score) {}

    /** A move with the winner's noted score, and the {@linkplain ProvenWins#age age} of that note; below 0 for a bound. */
    private record Step<S, M>(M move, S to, int score, int age) {}

    final Game<S, M> game;
    final int maxStates;
    boolean positionsRepeat;

    private final ProvenWins<S> wins;
    private final ProvenWins<S> promised;
    private @Nullable Promise<S, M> lastPromise;
    private @Nullable MarginAsWin<S, M> lastRace;
    private final Table<S> raceTable = new StateTable<>(RACE_STATES);

    /**
     * Starts with nothing proven.
     *
     * @param shared whether several threads note wins
     * @param maxStates the most states that may be listed to solve a game whose positions repeat
     */
    public Proofs(Game<S, M> game, @Nullable ToLongFunction<S> key, boolean shared, int maxStates) {
        this.game = game;
        this.maxStates = maxStates;
        this.wins = Tables.forWins(key, shared);
        this.promised = Tables.forWins(key, false);
    }

    /** Where the searches note each win that they prove. */
    public ProvenWins<S> wins() {
        return wins;
    }

    void promise(S state, Answer<M> answer) {
        promised.note(state, answer.value(), Proof.LOWER, 0);
        lastPromise = new Promise<>(state, List.of(answer.move()), answer.value());
    }

    /** Starts a call. Gives the score that is promised in a position, or 0. */
    int promisedAt(S state, Budget budget) {
        wins.nextSearch();
        promised.nextSearch();
        Promise<S, M> last = lastPromise;
        lastPromise = null;
        if (last != null) {
            passOn(last, budget);
        }
        return promised.score(state);
    }

    /** A promise holds after the opponent's moves, and after forced ones, which a player makes without asking the engine. */
    private void passOn(Promise<S, M> first, Budget budget) {
        int winner = game.side(first.from);
        Set<Promise<S, M>> seen = new HashSet<>();
        Deque<Promise<S, M>> waiting = new ArrayDeque<>(List.of(first));
        for (int left = MOST_NODES; left > 0 && !waiting.isEmpty(); ) {
            Promise<S, M> promise = waiting.remove();
            for (M move : promise.moves) {
                left--;
                budget.spendRegardless();
                S next = game.play(promise.from, move);
                if (game.isOver(next)) {
                    continue;
                }
                Promise<S, M> further = new Promise<>(next, game.moves(next), Scores.delay(promise.score, -1));
                if (game.side(next) == winner) {
                    promised.note(next, further.score, Proof.LOWER, 0);
                }
                if ((game.side(next) != winner || further.moves.size() == 1) && seen.add(further)) {
                    waiting.add(further);
                }
            }
        }
    }

    /**
     * The best win that the notes show, or null if it falls short of {@code least}.
     *
     * <p>On request it comes with as much of its line as the notes hold. A note may have got better since an earlier one was
     * built on it. The walk then mends the earlier one and takes a step back, so that the line earns just the score.
     */
    @Nullable
    Answer<M> lookUp(S state, int least, boolean withLine, Budget budget) {
        int winner = game.side(state);
        Deque<Step<S, M>> steps = new ArrayDeque<>();
        for (int left = MOST_NODES; steps.isEmpty() || (withLine && left > 0 && leadsOn(steps.getLast())); ) {
            Step<S, M> last = steps.peekLast();
            S here = last == null ? state : last.to;
            List<M> moves = game.candidates(here);
            left -= moves.size();
            Step<S, M> step = bestStep(here, moves, winner, budget);
            if (last == null && step.score < least) {
                return null;
            } else if (last == null || Scores.delay(step.score, 1) == last.score) {
                steps.add(step);
            } else if (Scores.delay(step.score, 1) > last.score) {
                wins.note(here, game.side(here) == winner ? step.score : -step.score, Proof.EXACT, 0);
                steps.removeLast();
            } else {
                break;
            }
        }
        List<M> line = new ArrayList<>();
        steps.forEach(step -> line.add(step.move));
        return new Answer<>(steps.getFirst().score, Proof.LOWER, line);
    }

    private boolean leadsOn(Step<S, M> step) {
        return step.age >= 0 && !game.isOver(step.to);
    }

    /** The best move by the notes. Of equal margins, the one with the oldest proof is nearest to the end. */
    private Step<S, M> bestStep(S state, List<M> moves, int winner, Budget budget) {
        int sign = game.side(state) == winner ? 1 : -1;
        Step<S, M> best = null;
        for (M move : moves) {
            budget.spendRegardless();
            Step<S, M> step = step(move, game.play(state, move), winner);
            if (best == null
                    || (step.score == best.score ? step.age > best.age : sign * (step.score - best.score) > 0)) {
                best = step;
            }
        }
        return Objects.requireNonNull(best);
    }

    private Step<S, M> step(M move, S to, int winner) {
        int result = game.result(to, winner, 1);
        if (result != Game.ONGOING) {
            return new Step<>(move, to, result, Integer.MAX_VALUE);
        }
        boolean winnerMoves = game.side(to) == winner;
        int bound = winnerMoves ? game.atLeast(to, 1) : -game.atMost(to, 1);
        int noted = Scores.ofParent(wins.score(to), winnerMoves);
        return noted > 0 && noted >= bound
                ? new Step<>(move, to, noted, wins.age(to))
                : new Step<>(move, to, bound, -1);
    }

    /** A solver for a race. Its table lasts for as long as the same race is asked for. */
    ExactSolver<S, M> solverFor(MarginAsWin<S, M> race, Budget budget) {
        if (!race.equals(lastRace)) {
            lastRace = race;
            raceTable.clear();
        }
        raceTable.nextSearch();
        return new ExactSolver<>(race, new AlphaBeta<>(race, raceTable, null, budget, null), budget, maxStates);
    }

    public void clear() {
        wins.clear();
        promised.clear();
        raceTable.clear();
        lastPromise = null;
        positionsRepeat = false;
    }
}
