package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Small games for the tests. */
final class Games {
    static final Scene ROW = Scene.of(new Grid2D<>(3, 1, Look.EMPTY));

    /** Take one or two matches. Whoever takes the last wins. */
    record Nim(int matches, Side turn) implements GameState<Nim, Integer> {
        @Override
        public List<Integer> moves() {
            return IntStream.rangeClosed(1, Math.min(2, matches)).boxed().toList();
        }

        @Override
        public Nim play(Integer taken) {
            return new Nim(matches - taken, turn.other());
        }

        @Override
        public Outcome outcome() {
            return matches == 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
        }
    }

    /** The seats take turns to throw a die, and a sum of 20 ends it in a draw. */
    record Race(int seats, int seat, int sum, boolean isRolling) implements TabletopState<Race, Integer> {
        @Override
        public Turn<Integer> turn() {
            if (sum >= 20) {
                return Turn.over(new double[seats]);
            }
            return isRolling ? Turn.chance(List.of(1, 2, 3, 4, 5, 6)) : Turn.of(seat, List.of(0));
        }

        @Override
        public Race play(Integer pips) {
            return new Race(seats, isRolling ? (seat + 1) % seats : seat, sum + pips, !isRolling);
        }
    }

    private Games() {}

    static int version(Referee<?, ?> referee) {
        return Integer.parseInt(referee.view().toString().replaceFirst(".*\"version\":(\\d+).*", "$1"));
    }

    static boolean play(Referee<?, ?> referee, String choice) {
        return referee.play(version(referee), choice);
    }

    static Json rehearse(WebGame<?, ?> game) {
        return new Rehearsal<>(game).run();
    }

    static WebGame<Nim, Integer> nim() {
        return nim((nim, taken) -> Clicks.on(new GridPosition(taken, 0)));
    }

    static WebGame<Nim, Integer> nim(BiFunction<Nim, Integer, Clicks> clicks) {
        return WebGame.of("a-nim", new Nim(4, Side.FIRST), nim -> ROW, clicks);
    }

    static WebGame<Race, Integer> race(int seats) {
        return WebGame.tabletop(
                "a-race", new Race(seats, 0, 0, false), race -> ROW, (race, move) -> Clicks.button("Roll"));
    }
}
