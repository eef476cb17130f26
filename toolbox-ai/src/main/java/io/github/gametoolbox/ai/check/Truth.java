package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Exact scores from the rules alone, as far as an allowance of nodes goes. */
final class Truth<S extends GameState<S, M>, M> {
    private static final int NODES_PER_POSITION = 4_000;
    private static final int REMEMBERED = 50_000;

    private final Minimax<Traced, M> engine =
            Minimax.<Traced, M>builder().tableMegabytes(16).build();
    private final Map<S, Score> known = new HashMap<>();
    private long allowance;

    /** Replaces what is left of the allowance. */
    void allow(long nodes) {
        allowance = nodes;
    }

    /** The exact score of a position that is still on, or null if that costs too much. */
    @Nullable
    Score of(Trail<S, M> position) {
        Score score = known.get(position.state);
        if (score != null || allowance <= 0) {
            return score;
        }
        long before = engine.totalNodes();
        score = engine.tryProve(new Traced(position), Limits.nodes(NODES_PER_POSITION))
                .map(ScoredMove::score)
                .orElse(null);
        allowance -= 1 + engine.totalNodes() - before;
        if (score != null && known.size() < REMEMBERED) {
            known.put(position.state, score);
        }
        return score;
    }

    /** What the move to {@code next} is worth to {@code mover}. The score is asked for only if the game goes on. */
    static @Nullable Score before(Side mover, Trail<?, ?> next, Supplier<@Nullable Score> scoreOfNext) {
        Outcome outcome = next.outcome;
        if (outcome.equals(Outcome.win(mover))) {
            return Score.win(1);
        }
        if (outcome.equals(Outcome.win(mover.other()))) {
            return Score.loss(1);
        }
        if (outcome.isOver()) {
            return Score.points(outcome.points(mover) - outcome.points(mover.other()));
        }
        Score score = scoreOfNext.get();
        if (score == null) {
            return null;
        }
        boolean sameSide = next.turn == mover;
        if (score.plies() == 0) {
            return Score.points(sameSide ? score.margin() : -score.margin());
        }
        int plies = Math.min(Score.MAX_PLIES, score.plies() + 1);
        return score.isWin() == sameSide ? Score.win(plies) : Score.loss(plies);
    }

    /** The game played through a trail, so that a fault met while solving has its moves too. */
    private final class Traced implements GameState<Traced, M> {
        private final Trail<S, M> position;

        Traced(Trail<S, M> position) {
            this.position = position;
        }

        @Override
        public Side turn() {
            return position.turn;
        }

        @Override
        public List<M> moves() {
            return position.moves;
        }

        @Override
        public Traced play(M move) {
            return new Traced(position.play(move));
        }

        @Override
        public Outcome outcome() {
            return position.outcome;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Truth<?, ?>.Traced that && position.equalsState(that.position.state);
        }

        @Override
        public int hashCode() {
            return position.hash;
        }

        @Override
        public String toString() {
            return position.toString();
        }
    }
}
