package io.github.gametoolbox.benchmarks.duel;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A match between two searches, with what each spent on a move. Both start every game afresh. */
public record Duel(Match match, Effort player, Effort opponent) {
    private static final int OPENING_PLIES = 4;

    /** What a search spent on a move, on average. */
    public record Effort(double depth, double nodes, double millis) {}

    /**
     * Plays the games.
     *
     * @param seen gives the position that the searches see, since the game may be one under a referee
     * @param maxPlies after so many plies a game is a draw
     */
    public static <G extends GameState<G, M>, S, M> Duel play(
            G start,
            Function<G, S> seen,
            Thinker<S, M> player,
            Thinker<S, M> opponent,
            int games,
            long seed,
            int maxPlies) {
        Seat<G, S, M> one = new Seat<>(player, seen);
        Seat<G, S, M> other = new Seat<>(opponent, seen);
        Match match = new Arena<>(new Counted<>(start, 0))
                .withOpeningPlies(OPENING_PLIES)
                .withMaxPlies(maxPlies)
                .play(one, other, games, seed);
        return new Duel(match, one.effort(), other.effort());
    }

    /** The result as Markdown, where the player was Minimax and the opponent a hand-written search. */
    public String report(String game, Allowance allowance) {
        MarkdownTable efforts = new MarkdownTable("For a move", "Depth", "Nodes", "Milliseconds");
        row(efforts, "Minimax", player);
        row(efforts, "Hand-written", opponent);
        return String.format(
                Locale.ROOT,
                "### %s at %s%n%nMinimax scores %.1f%% (95%% interval: %.1f%% to %.1f%%). %s.%n%n%s",
                game,
                allowance,
                percent(match.elo()),
                percent(match.eloAtLeast()),
                percent(match.eloAtMost()),
                match,
                efforts);
    }

    /** The score that a lead in Elo stands for. */
    public static double percent(double elo) {
        return 100 / (1 + Math.pow(10, -elo / 400));
    }

    private static void row(MarkdownTable table, String name, Effort effort) {
        table.row(
                name,
                MarkdownTable.number(effort.depth()),
                MarkdownTable.number(effort.nodes()),
                MarkdownTable.number(effort.millis()));
    }

    /** A game with its length so far, which tells a seat that a new one has begun. */
    private record Counted<G extends GameState<G, M>, M>(G game, int plies) implements GameState<Counted<G, M>, M> {
        @Override
        public Side turn() {
            return game.turn();
        }

        @Override
        public List<M> moves() {
            return game.moves();
        }

        @Override
        public Counted<G, M> play(M move) {
            return new Counted<>(game.play(move), plies + 1);
        }

        @Override
        public Outcome outcome() {
            return game.outcome();
        }
    }

    /** Starts each game with a fresh mind, and adds up what the moves cost. */
    private static final class Seat<G extends GameState<G, M>, S, M> implements Player<Counted<G, M>, M> {
        private final Thinker<S, M> thinker;
        private final Function<G, S> seen;
        private long moves;
        private long depths;
        private long nodes;
        private long nanos;

        Seat(Thinker<S, M> thinker, Function<G, S> seen) {
            this.thinker = thinker;
            this.seen = seen;
        }

        @Override
        public M choose(Counted<G, M> counted) {
            if (counted.plies() < OPENING_PLIES + 2) {
                thinker.forget();
            }
            long start = System.nanoTime();
            Thinker.Thought<M> thought = thinker.think(seen.apply(counted.game()));
            nanos += System.nanoTime() - start;
            moves++;
            depths += Math.min(thought.depth(), Thinker.MAX_DEPTH);
            nodes += thought.nodes();
            return thought.move();
        }

        Effort effort() {
            return new Effort((double) depths / moves, (double) nodes / moves, nanos / 1e6 / moves);
        }
    }
}
