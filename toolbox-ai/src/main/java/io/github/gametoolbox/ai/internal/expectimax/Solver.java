package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import org.jspecify.annotations.Nullable;

/** One attempt to solve a game, which can be made in steps. */
final class Solver<S, M> {
    private final OpenGame<S, M> game;
    private final Budget budget;

    /** Null once the game has proved too large. */
    private @Nullable Listing<S, M> listing;

    Solver(OpenGame<S, M> game, S start, Budget budget) {
        this.game = game;
        this.budget = budget;
        this.listing = new Listing<>(game, start);
    }

    /** Lists states for about {@code allowance} more nodes, and solves the game if that was all of them. */
    @Nullable
    Solution<S, M> work(long allowance) {
        if (listing == null) {
            return null;
        }
        try {
            listing.extend(budget, allowance);
            if (!listing.isTooLarge()) {
                return listing.isComplete() ? new Solution<>(game, listing, budget) : null;
            }
        } catch (OutOfMemoryError full) {
            // Nobody knows how large a state is, so the heap is the other limit.
        }
        listing = null;
        return null;
    }
}
