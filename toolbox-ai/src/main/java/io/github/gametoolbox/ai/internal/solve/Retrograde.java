package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Solves a game whose positions repeat, by working backwards from its ends. It uses the rules alone.
 *
 * <p>For each side in turn, the ends that favour it are taken from best to worst. A state where that side moves is
 * settled by its first settled successor, and a state where the opponent moves by its last. Breadth-first order makes the
 * wins as fast and the losses as slow as they can be. What neither side can force is a draw.
 */
final class Retrograde<S, M> {
    /** Bounds the memory of games with few states and very many moves. */
    private static final int MOVES_PER_STATE = 64;

    private final Game<S, M> game;
    private final StateGraph<S> graph;
    private final @Nullable ProvenWins<S> wins;

    /** For side 0, and 0 until settled. */
    private final int[] scores;

    /** When each state was settled. A winner who always moves to an earlier one cannot go round in circles. */
    private final int[] ranks;

    private int settled;

    /** Solves a complete graph. If it is given {@code wins}, it notes there each win that it proves. */
    Retrograde(Game<S, M> game, StateGraph<S> graph, @Nullable ProvenWins<S> wins, Budget budget) {
        this.game = game;
        this.wins = wins;
        this.graph = graph;
        this.scores = new int[graph.size()];
        this.ranks = new int[graph.size()];
        int[][] predecessors = predecessors(budget);
        for (int side = 0; side < 2; side++) {
            settleWhatIsForced(side, predecessors, budget);
        }
    }

    /** A graph with nothing listed yet. */
    static <S, M> StateGraph<S> graphOf(Game<S, M> game, S start, int maxStates) {
        long maxMoves = Math.min(Integer.MAX_VALUE, (long) maxStates * MOVES_PER_STATE);
        return new StateGraph<>(state -> StateGraph.Fork.of(game, state), List.of(start), maxStates, maxMoves);
    }

    /** For each state, the states that lead to it, once for each move. */
    private int[][] predecessors(Budget budget) {
        int[] counts = new int[graph.size()];
        for (int from = 0; from < counts.length; from++) {
            budget.check();
            for (int edge = graph.first(from), end = graph.end(from); edge < end; edge++) {
                counts[graph.target(edge)]++;
            }
        }
        int[][] result = new int[counts.length][];
        Arrays.setAll(result, number -> new int[counts[number]]);
        for (int from = 0; from < counts.length; from++) {
            budget.check();
            for (int edge = graph.first(from), end = graph.end(from); edge < end; edge++) {
                result[graph.target(edge)][--counts[graph.target(edge)]] = from;
            }
        }
        return result;
    }

    private void settleWhatIsForced(int side, int[][] predecessors, Budget budget) {
        int[] escapes = new int[graph.size()];
        Map<Integer, Deque<Integer>> endsByScore = new TreeMap<>(Comparator.reverseOrder());
        for (int number = 0; number < graph.size(); number++) {
            budget.check();
            S state = graph.state(number);
            int moves = graph.end(number) - graph.first(number);
            if (moves > 0) {
                escapes[number] = game.side(state) == side ? 1 : moves;
            } else if (game.result(state, side, 0) > 0) {
                int score = game.result(state, side, 0);
                endsByScore.computeIfAbsent(score, any -> new ArrayDeque<>()).add(number);
                scores[number] = forSide(side, score);
            }
        }
        for (Deque<Integer> queue : endsByScore.values()) {
            while (!queue.isEmpty()) {
                budget.check();
                int number = queue.remove();
                ranks[number] = ++settled;
                for (int before : predecessors[number]) {
                    if (--escapes[before] == 0) {
                        scores[before] = Scores.delay(scores[number], 1);
                        checkDistance(scores[number], scores[before]);
                        note(before);
                        queue.add(before);
                    }
                }
            }
        }
    }

    private void note(int number) {
        if (wins != null) {
            S state = graph.state(number);
            wins.note(state, forSide(game.side(state), scores[number]), Proof.EXACT, 0);
        }
    }

    /** Only a table of many gigabytes allows a graph so deep that a win would run into the margins. */
    private static void checkDistance(int score, int delayed) {
        if (Scores.isDecisive(score) && !Scores.isDecisive(delayed)) {
            throw TooLarge.tooDeep();
        }
    }

    private static int forSide(int side, int scoreForFirst) {
        return side == 0 ? scoreForFirst : -scoreForFirst;
    }

    boolean contains(S state) {
        return graph.numberOf(state) >= 0;
    }

    int score(S state) {
        return forSide(game.side(state), scores[graph.numberOf(state)]);
    }

    /** Best play to the end of the game, or in a draw to the first repeat. It starts with a preferred move if one is best. */
    List<M> line(S start, @Nullable List<M> preferred) {
        List<M> line = new ArrayList<>();
        Set<S> seen = new HashSet<>();
        for (S state = start; !game.isOver(state) && (score(start) != 0 || seen.add(state)); ) {
            boolean free = line.isEmpty() && preferred != null;
            List<M> moves = new ArrayList<>(line.isEmpty() && preferred != null ? preferred : List.of());
            moves.addAll(game.moves(state));
            M move = bestMove(state, moves, free);
            line.add(move);
            state = game.play(state, move);
        }
        return line;
    }

    private M bestMove(S state, List<M> moves, boolean mayGoBack) {
        int from = graph.numberOf(state);
        for (M move : moves) {
            int to = graph.numberOf(game.play(state, move));
            if (to >= 0
                    && Scores.delay(scores[to], 1) == scores[from]
                    && (mayGoBack || scores[from] == 0 || ranks[to] < ranks[from])) {
                return move;
            }
        }
        throw Contract.broken("The same move led to different states. Check play(), equals() and hashCode()", state);
    }
}
