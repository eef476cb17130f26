package io.github.gametoolbox.benchmarks.chess;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.SearchResult;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import java.time.Duration;

/** Minimax with the heuristics against the hand-written rival, each with one thread, a table of 16 MB and the same limit. */
public final class ChessMatch {
    private static final int OPENING_PLIES = 4;

    private final Seat toolbox;
    private final Seat rival;

    /** What a player spent on a move, on average. */
    public record Effort(double depth, double nodes, double millis) {}

    private ChessMatch(Limits limits, Rival opponent) {
        Minimax<Chess, Move> engine =
                Minimax.builder(new ChessHeuristics()).tableMegabytes(16).build();
        rival = new Seat(opponent);
        toolbox = new Seat(new Thinker() {
            @Override
            public Thought think(Chess state) {
                SearchResult<Move> result = engine.search(state, limits);
                return new Thought(result.move(), result.depth(), result.nodes());
            }

            @Override
            public void forget() {
                engine.forget();
            }
        });
    }

    public static ChessMatch atNodes(long nodes) {
        return new ChessMatch(Limits.nodes(nodes), new Rival(nodes, Long.MAX_VALUE));
    }

    public static ChessMatch atTime(Duration time) {
        return new ChessMatch(Limits.time(time), new Rival(Long.MAX_VALUE, time.toNanos()));
    }

    /**
     * Plays the games, and gives the toolbox's result.
     *
     * @param maxPlies after so many plies a game is a draw
     * @param playOut whether a game goes on when one side has been five pawns ahead for ten plies
     */
    public Match play(int games, long seed, int maxPlies, boolean playOut) {
        return new Arena<>(new Refereed(Chess.START, playOut, 0, 0))
                .withOpeningPlies(OPENING_PLIES)
                .withMaxPlies(maxPlies)
                .play(toolbox, rival, games, seed);
    }

    public Effort toolboxEffort() {
        return toolbox.effort();
    }

    public Effort rivalEffort() {
        return rival.effort();
    }

    /** Starts each game with a fresh mind, and adds up what the moves cost. */
    private static final class Seat implements Player<Refereed, Move> {
        private final Thinker thinker;
        private long moves;
        private long depths;
        private long nodes;
        private long nanos;

        Seat(Thinker thinker) {
            this.thinker = thinker;
        }

        @Override
        public Move choose(Refereed game) {
            if (game.plies() < OPENING_PLIES + 2) {
                thinker.forget();
            }
            long start = System.nanoTime();
            Thinker.Thought thought = thinker.think(game.chess());
            nanos += System.nanoTime() - start;
            moves++;
            depths += Math.min(thought.depth(), Rival.MAX_DEPTH); // A solved position would swamp the average.
            nodes += thought.nodes();
            return thought.move();
        }

        Effort effort() {
            return new Effort((double) depths / moves, (double) nodes / moves, nanos / 1e6 / moves);
        }
    }
}
