package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Solves positions from the rules alone, within a number of nodes for each game. */
final class ExactScores<S extends GameState<S, M>, M> {
    private static final int NODES_PER_GAME = 10_000;
    private static final int NODES_PER_POSITION = 4_000;
    private static final int FEWEST_NODES = 10;
    private static final int LATEST_SCORES = 256;

    /** The smallest table, since it holds states. A larger one solves hardly more in so few nodes. */
    private final Minimax<Reporting<S, M>, M> engine =
            Minimax.<Reporting<S, M>, M>builder().tableMegabytes(1).build();

    /** The engine's table holds most scores too, but not those of games whose positions repeat. */
    private final Map<S, Score> latest = new LinkedHashMap<>(16, 0.75f, true);

    private long nodesLeft;
    private long nodesPerPosition;

    void beginGame(double effort) {
        nodesLeft = (long) (effort * NODES_PER_GAME);
        nodesPerPosition = (long) (effort * NODES_PER_POSITION);
    }

    /** Whether this game has any nodes left. */
    boolean canSolveMore() {
        return nodesLeft > 0;
    }

    /** The exact score of a position that is still on, or null if that costs too much. */
    @Nullable
    Score of(Position<S, M> position) {
        Score score = latest.get(position.state);
        if (score != null || !canSolveMore()) {
            return score;
        }
        long before = engine.totalNodes();
        score = engine.tryProve(new Reporting<>(position), Limits.nodes(nodesPerPosition))
                .map(ScoredMove::score)
                .orElse(null);
        nodesLeft -= 1 + engine.totalNodes() - before;
        if (score != null) {
            latest.put(position.state, score);
        } else {
            giveUp();
        }
        if (latest.size() > LATEST_SCORES) {
            latest.remove(latest.keySet().iterator().next());
        }
        return score;
    }

    /**
     * A failed attempt leaves a table full of states that will not come again. If they are large, a small heap spends its time
     * collecting round them. The positions still to come in this game are earlier ones, so they get fewer nodes.
     */
    private void giveUp() {
        engine.forget();
        nodesPerPosition /= 4;
        if (nodesPerPosition < FEWEST_NODES) {
            nodesLeft = 0;
        }
    }

    /** What the move to {@code next} is worth to {@code mover}. The score is asked for only if the game goes on. */
    static @Nullable Score ofMove(
            Side mover, Position<? extends GameState<?, ?>, ?> next, Supplier<@Nullable Score> scoreOfNext) {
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
        Score forMover = next.side() == mover ? score : score.forOpponent();
        // A bound may say "a win, however late" with the longest distance, which cannot grow.
        return forMover.plies() == Score.MAX_PLIES ? forMover : forMover.onePlyEarlier();
    }

    /** The game as the engine sees it. A fault that the engine runs into is then reported with its moves too. */
    private static final class Reporting<S extends GameState<S, M>, M> implements GameState<Reporting<S, M>, M> {
        private final Position<S, M> position;

        Reporting(Position<S, M> position) {
            this.position = position;
        }

        @Override
        public Side turn() {
            return position.side();
        }

        @Override
        public List<M> moves() {
            return position.moves();
        }

        @Override
        public Reporting<S, M> play(M move) {
            return new Reporting<>(position.play(move));
        }

        @Override
        public Outcome outcome() {
            return position.outcome;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Reporting<?, ?> that && position.equalsState(that.position.state);
        }

        @Override
        public int hashCode() {
            return position.askHash();
        }

        @Override
        public String toString() {
            return position.toString();
        }
    }
}
