package io.github.gametoolbox.benchmarks.chess;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.Thinker;

/** Minimax with the heuristics against the hand-written rival, each with one thread, a table of 16 MB and the same limit. */
public final class ChessMatch {
    private final Thinker<Chess, Move> toolbox;
    private final Rival rival;

    public ChessMatch(Allowance allowance) {
        toolbox = Thinker.of(
                Minimax.builder(new ChessHeuristics()).tableMegabytes(16).build(), allowance.limits());
        rival = new Rival(allowance.maxNodes(), allowance.maxNanos());
    }

    /**
     * Plays the games, and gives the toolbox's result.
     *
     * @param maxPlies after so many plies a game is a draw
     * @param playOut whether a game goes on when one side has been five pawns ahead for ten plies
     */
    public Duel play(int games, long seed, int maxPlies, boolean playOut) {
        return Duel.play(new Refereed(Chess.START, playOut, 0), Refereed::chess, toolbox, rival, games, seed, maxPlies);
    }
}
