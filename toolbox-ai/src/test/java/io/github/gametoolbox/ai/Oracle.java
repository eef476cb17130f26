package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Plain minimax: no pruning, no table, and none of the engine's arithmetic. */
public final class Oracle {
    private Oracle() {}

    static <S extends GameState<S, M>, M> Score score(S state) {
        return Collections.max(state.moves().stream()
                .map(move -> after(state, move, Oracle::score))
                .toList());
    }

    /** The score of {@code state} if {@code move} is played, given the scores of the states that are still on. */
    static <S extends GameState<S, M>, M> Score after(S state, M move, Function<S, Score> scores) {
        S next = state.play(move);
        if (next.outcome().isOver()) {
            return ofEnd(next.outcome(), state.turn(), 1);
        }
        Score score = scores.apply(next);
        boolean same = next.turn() == state.turn();
        if (score.plies() > 0) {
            return score.isWin() == same ? Score.win(score.plies() + 1) : Score.loss(score.plies() + 1);
        }
        return Score.points(same ? score.margin() : -score.margin());
    }

    static Score ofEnd(Outcome outcome, Side side, int plies) {
        if (outcome.equals(Outcome.win(side))) {
            return Score.win(plies);
        }
        if (outcome.equals(Outcome.win(side.other()))) {
            return Score.loss(plies);
        }
        return Score.points(outcome.points(side) - outcome.points(side.other()));
    }

    /**
     * Minimax for all places at once, looking one ply further in each pass and calling the rest a draw. Whatever can be
     * forced can be forced without a repeat, so as many passes as places are enough, cycles or not.
     */
    static Function<GraphGame, Score> scores(GraphGame game) {
        Map<GraphGame, Score> scores = new HashMap<>();
        for (int pass = 0; pass <= game.places(); pass++) {
            Map<GraphGame, Score> shorter = new HashMap<>(scores);
            for (GraphGame state : game.positions()) {
                scores.put(
                        state,
                        Collections.max(state.moves().stream()
                                .map(move -> after(state, move, next -> shorter.getOrDefault(next, Score.DRAW)))
                                .toList()));
            }
            if (scores.equals(shorter)) {
                break;
            }
        }
        return scores::get;
    }

    /** Minimax to a depth and then along noisy moves, with wins and losses as in {@link Score#win}. */
    public static <S extends GameState<S, M>, M> Score toDepth(S state, int depth, Knowledge<S, M> knowledge) {
        List<Score> options = new ArrayList<>();
        if (depth <= 0) {
            options.add(Score.points(knowledge.evaluate(state)));
        }
        for (M move : depth > 0 ? state.moves() : knowledge.noisyMoves(state)) {
            options.add(after(state, move, next -> toDepth(next, depth - 1, knowledge)));
        }
        return Collections.max(options);
    }

    /** What playing the line out gives the side to move: a draw if it does not reach the end. */
    public static <S extends GameState<S, M>, M> Score playOut(S state, List<M> line) {
        S current = state;
        for (M move : line) {
            assertThat(current.moves()).contains(move);
            current = current.play(move);
        }
        return ofEnd(current.outcome(), state.turn(), line.size());
    }

    static <S extends GameState<S, M>, M> boolean reachesTheEnd(S state, List<M> line) {
        S current = state;
        for (M move : line) {
            current = current.play(move);
        }
        return current.outcome().isOver();
    }

    /** A proven score is true, except that a win or loss may come sooner than it says. */
    static void assertHonest(Score claimed, Score exact) {
        if (claimed.isExact()) {
            assertThat(claimed).isEqualTo(exact);
        }
        if (claimed.plies() > 0) {
            assertThat(exact.isWin()).isEqualTo(claimed.isWin());
            assertThat(exact.plies()).isBetween(1, claimed.plies());
        } else if (claimed.isProven()) {
            assertThat(claimed).isEqualTo(exact);
        }
    }
}
