package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import java.util.Optional;

/**
 * A game of points turned into a race: the runner wins outright by ending the game with at least a given margin, and any
 * other end is a draw. An outright win has a distance, which a margin has not.
 *
 * <p>The knowledge still helps. Its bounds rule out the positions where the margin is out of reach, and its candidates
 * serve the runner. Its key and its book say nothing about distances, so they are not used.
 */
record MarginAsWin<S, M>(Game<S, M> game, int runner, int margin) implements Game<S, M> {
    @Override
    public int side(S state) {
        return game.side(state);
    }

    @Override
    public List<M> moves(S state) {
        return game.moves(state);
    }

    @Override
    public S play(S state, M move) {
        return game.play(state, move);
    }

    @Override
    public int result(S state, int side, int ply) {
        int result = game.result(state, runner, ply);
        if (result == ONGOING) {
            return ONGOING;
        }
        int forRunner = result >= margin ? Scores.win(ply) : 0;
        return side == runner ? forRunner : -forRunner;
    }

    /** The defender may hold out longer with a move that loses more points, so it gets all its moves. */
    @Override
    public List<M> candidates(S state) {
        return side(state) == runner ? game.candidates(state) : game.moves(state);
    }

    @Override
    public List<M> noisyMoves(S state) {
        return List.of();
    }

    @Override
    public int evaluate(S state) {
        return 0;
    }

    @Override
    public int atLeast(S state, int ply) {
        return side(state) == runner || game.atLeast(state, 0) > -margin ? 0 : -Scores.win(ply + 1);
    }

    @Override
    public int atMost(S state, int ply) {
        return side(state) != runner || game.atMost(state, 0) < margin ? 0 : Scores.win(ply + 1);
    }

    @Override
    public RuntimeException crossedBounds(S state) {
        return game.crossedBounds(state);
    }

    @Override
    public Optional<BookMove<M>> bookMove(S state) {
        return Optional.empty();
    }
}
