package io.github.gametoolbox.benchmarks.platforms;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.plain.Breakthrough;
import io.github.gametoolbox.benchmarks.plain.Reversi;
import io.github.gametoolbox.benchmarks.plain.Step;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.checkers.Move;
import io.github.gametoolbox.gallery.internal.ShippedModel;
import io.github.gametoolbox.gallery.pig.Pig;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.learn.Model;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/**
 * The start of a game, and a player that times itself there. It runs as a program and as a page, and
 * reports on the console.
 */
public abstract class Workload<S, M> implements Supplier<WebGame<S, M>> {
    /** The report goes on with the time of day of the first move in milliseconds, and the nodes a second. */
    static final String REPORT = "Timed: ";

    /** As many as the level "hard" of a page with a model. */
    private static final int NODES = 50_000;

    private static final Limits LIMITS = Limits.nodes(NODES);
    private static final long NANOS_OF_A_SPELL = 2_000_000_000L;
    private static final String TAG = "timed-game";

    final S start;

    Workload(S start) {
        this.start = start;
    }

    /** Takes the name of a subclass. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Workload<?, ?> workload = Class.forName(args[0])
                .asSubclass(Workload.class)
                .getConstructor()
                .newInstance();
        workload.measure();
    }

    abstract Strategy<S, M> newPlayer();

    final WebGame<S, M> timed(WebGame<S, M> page) {
        return page.withLevel("timed", seed -> state -> measure());
    }

    private M measure() {
        M move = newPlayer().choose(start);
        long firstMove = System.currentTimeMillis();
        nodesASecond(); // The compilers are busy in this spell.
        System.out.println(REPORT + firstMove + " " + nodesASecond());
        return move;
    }

    private long nodesASecond() {
        long nanos = 0;
        long nodes = 0;
        for (; nanos < NANOS_OF_A_SPELL; nodes += NODES) {
            Strategy<S, M> player = newPlayer();
            long began = System.nanoTime();
            player.choose(start);
            nanos += System.nanoTime() - began;
        }
        return (long) (nodes * 1e9 / nanos);
    }

    private static Scene scene(Object state) {
        return Scene.of(new Grid2D<>(1, 1, Look.EMPTY));
    }

    private static Clicks clicks(Object state, Object move) {
        return Clicks.button(move.toString());
    }

    /** Minimax at the gallery's checkers. */
    public static final class Search extends Workload<Checkers, Move> {
        public Search() {
            super(Checkers.START);
        }

        @Override
        Strategy<Checkers, Move> newPlayer() {
            return Player.of(Minimax.builder(new CheckersHeuristics()).build(), LIMITS);
        }

        @Override
        public WebGame<Checkers, Move> get() {
            return timed(WebGame.of(TAG, start, Workload::scene, Workload::clicks));
        }
    }

    /** MonteCarlo at plain Reversi, from the rules alone. */
    public static final class Playouts extends Workload<Reversi, GridPosition> {
        public Playouts() {
            super(Reversi.START);
        }

        @Override
        Strategy<Reversi, GridPosition> newPlayer() {
            return Player.of(new MonteCarlo<Reversi, GridPosition>(), LIMITS);
        }

        @Override
        public WebGame<Reversi, GridPosition> get() {
            return timed(WebGame.of(TAG, start, Workload::scene, Workload::clicks));
        }
    }

    /** The Monte Carlo planner at Pig, whose rules cost next to nothing. */
    public static final class Planning extends Workload<Pig, Pig.Move> {
        public Planning() {
            super(new Pig(100, 0, 0, 0, 20, false));
        }

        @Override
        Strategy<Pig, Pig.Move> newPlayer() {
            return Strategy.of(Planner.<Pig, Pig.Move>monteCarlo(1), LIMITS);
        }

        @Override
        public WebGame<Pig, Pig.Move> get() {
            return timed(WebGame.tabletop(TAG, start, Workload::scene, Workload::clicks));
        }
    }

    /** The gallery's model at plain Breakthrough. */
    public static final class Learnt extends Workload<Breakthrough, Step> {
        private static final String RESOURCE = "io/github/gametoolbox/gallery/breakthrough/breakthrough.model";

        public Learnt() {
            super(Breakthrough.START);
        }

        @Override
        Strategy<Breakthrough, Step> newPlayer() {
            Model<Breakthrough> model = ShippedModel.load(RESOURCE, Breakthrough.FEATURES, Breakthrough.START);
            return Model.<Breakthrough, Step>player(model, LIMITS, 1);
        }

        @Override
        public WebGame<Breakthrough, Step> get() {
            return timed(WebGame.of(TAG, start, Workload::scene, Workload::clicks))
                    .withResource(RESOURCE);
        }
    }
}
