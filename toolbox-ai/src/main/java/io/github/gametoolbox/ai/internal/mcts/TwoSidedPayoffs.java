package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.Spread;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets the payoffs of a descent in a game for two sides: by a proof, by the evaluation, or by playing the game out. */
final class TwoSidedPayoffs<S, M> implements Playouts.Board<M> {
    private final Game<S, M> game;
    private final MonteCarloHeuristics<S, M> heuristics;
    private final PayoffScale scale;
    private final Descent<M, ?> descent;
    private S state;

    /** The result in points, for side 0. */
    private double points;

    /** The first ply at which a game has been seen to end. */
    private int soonestEnd = Integer.MAX_VALUE;

    TwoSidedPayoffs(Question<S, M> question, PayoffScale scale, Descent<M, ?> descent) {
        this.game = question.game();
        this.heuristics = question.heuristics();
        this.scale = scale;
        this.descent = descent;
        this.state = question.start();
    }

    /** Takes those of the descent's last node, and says whether that took a playout. */
    boolean takeAt(BoundedNode<M> leaf, S reached) {
        state = reached;
        if (leaf.isExact()) {
            take(leaf.seat, leaf.low);
            return false;
        }
        if (heuristics.cutsShort(state, 0)) {
            takeWinChance();
            return false;
        }
        if (!descent.playouts.play(this)) {
            take(0, 0);
        }
        return true;
    }

    void takeGuess(int side, double payoff) {
        take(side, payoff, BoundedNode.WIN_IN_POINTS * payoff);
    }

    /** A result that the bounds rule out was bad play. */
    void correctBy(BoundedNode<M> step) {
        if (descent.payoffs[step.seat] < scale.of(step.low)) {
            take(step.seat, step.low);
        } else if (descent.payoffs[step.seat] > scale.of(step.high)) {
            take(step.seat, step.high);
        }
        step.points = (float) Spread.moved(step.points, step.seat == 0 ? points : -points, 1.0 / (step.visits + 1));
    }

    double withinBounds(BoundedNode<M> step, double payoff) {
        return Math.max(scale.of(step.low), Math.min(scale.of(step.high), payoff));
    }

    void noteEnd(int ply) {
        soonestEnd = Math.min(soonestEnd, ply);
    }

    int soonestEnd() {
        return soonestEnd;
    }

    private void takeWinChance() {
        takeGuess(game.side(state), 2 * heuristics.winChance(state) - 1);
    }

    private void take(int side, int score) {
        boolean outright = Scores.isDecisive(score);
        take(
                side,
                scale.of(score),
                outright ? BoundedNode.WIN_IN_POINTS * Integer.signum(score) : Scores.points(score));
    }

    private void take(int side, double payoff, double inPoints) {
        descent.payoffs[side] = payoff;
        descent.payoffs[1 - side] = -payoff;
        points = side == 0 ? inPoints : -inPoints;
    }

    @Override
    public int mover() {
        return game.side(state);
    }

    @Override
    public @Nullable M givenMove() {
        return heuristics.playoutMove(state, descent.random);
    }

    @Override
    public List<M> choices() {
        return game.candidates(state);
    }

    @Override
    public boolean advance(M move, int length) {
        descent.budget.spend();
        state = game.play(state, move);
        int ply = descent.ply() + length;
        int result = game.result(state, 0, ply);
        if (result != Game.ONGOING) {
            noteEnd(ply);
            scale.note(result);
            take(0, result);
            return true;
        }
        if (heuristics.cutsShort(state, length)) {
            takeWinChance();
            return true;
        }
        return false;
    }
}
