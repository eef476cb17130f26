package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.List;

/**
 * Finishes games with random moves, and learns from them how long the game is and how large its margins are.
 *
 * <p>A playout that passes the horizon counts as a draw, which keeps endless games cheap. The 2nd, 4th, 8th playout and
 * so on may each run twice as far, and any that ends moves the horizon out, so long games are played to their end. If
 * none has ended even so, the game is probably endless, and the horizon is drawn in until one does.
 */
final class Playouts<S, M> {
    private static final int FIRST_HORIZON = 256;
    private static final int ENDLESS_HORIZON = 8;

    /** By this playout, one has been allowed the longest line. */
    private static final int PATIENCE = 1_024;

    private final Game<S, M> game;
    private final Budget budget;
    private final SplitMix random;
    private int longest;
    private long count;
    private long sumOfMargins;
    private int largestMargin;
    private boolean sawOutrightWin;

    Playouts(Game<S, M> game, Budget budget, SplitMix random) {
        this.game = game;
        this.budget = budget;
        this.random = random;
    }

    /** The result for {@code side} of a random game from a state that is still on, {@code ply} moves from the root. */
    int play(S start, int side, int ply) {
        count++;
        long trial = Long.bitCount(count) == 1 ? FIRST_HORIZON * count : 0;
        int horizon = longest == 0 && count > PATIENCE ? ENDLESS_HORIZON : Math.max(FIRST_HORIZON, 2 * longest);
        long limit = Math.min(Scores.MAX_PLIES, Math.max(horizon, trial));
        S state = start;
        for (int length = 1; length <= limit; length++) {
            budget.spend();
            List<M> moves = game.moves(state);
            state = game.play(state, moves.get(random.nextInt(moves.size())));
            int result = game.result(state, side, ply + length);
            if (result != Game.ONGOING) {
                longest = Math.max(longest, length);
                return noted(result);
            }
        }
        return 0;
    }

    private int noted(int result) {
        if (Scores.isDecisive(result)) {
            sawOutrightWin = true;
        } else {
            sumOfMargins += Math.abs(Scores.points(result));
            largestMargin = Math.max(largestMargin, Math.abs(Scores.points(result)));
        }
        return result;
    }

    /** The points that weigh as much as a win: a typical margin, or more than any if the game has outright wins too. */
    double unit() {
        return 1 + (sawOutrightWin ? largestMargin : (double) sumOfMargins / Math.max(1, count));
    }
}
