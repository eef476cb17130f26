package io.github.gametoolbox.ai;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** True knowledge of a {@link GraphGame}, derived from its known scores, with any choice of hooks switched on. */
final class Hooks implements Knowledge<GraphGame, Integer> {
    static final int EVALUATION = 1;
    static final int NOISY = 2;
    static final int CANDIDATES = 4;
    static final int BOUNDS = 8;
    static final int KEY = 16;
    static final int BOOK = 32;
    static final int ALL = 63;

    private final Function<GraphGame, Score> truth;
    private final int switches;

    Hooks(Function<GraphGame, Score> truth, int switches) {
        this.truth = truth;
        this.switches = switches;
    }

    private boolean has(int hook) {
        return (switches & hook) != 0;
    }

    private static int noise(GraphGame state, int salt, int bound) {
        return new Dice(state.at() * 31L + salt).nextInt(bound);
    }

    private Integer bestMove(GraphGame state) {
        return Collections.max(state.moves(), Comparator.comparing(move -> Oracle.after(state, move, truth)));
    }

    @Override
    public int evaluate(GraphGame state) {
        return has(EVALUATION) ? noise(state, 1, 13) - 6 : 0;
    }

    @Override
    public List<Integer> noisyMoves(GraphGame state) {
        return state.moves().stream()
                .filter(move -> has(NOISY) && move % 3 == 0)
                .toList();
    }

    @Override
    public List<Integer> candidates(GraphGame state) {
        if (!has(CANDIDATES)) {
            return Knowledge.super.candidates(state);
        }
        Score best = truth.apply(state);
        return new Dice(state.at())
                .shuffled(state.moves()).stream()
                        .filter(move -> move % 2 == 0
                                || Oracle.after(state, move, truth).equals(best))
                        .toList();
    }

    @Override
    public Score atLeast(GraphGame state) {
        return bound(state, 2, Knowledge.super.atLeast(state), -1);
    }

    @Override
    public Score atMost(GraphGame state) {
        return bound(state, 3, Knowledge.super.atMost(state), 1);
    }

    private Score bound(GraphGame state, int salt, Score none, int direction) {
        if (!has(BOUNDS)) {
            return none;
        }
        Score exact = truth.apply(state);
        List<Score> tries = List.of(none, exact, Score.DRAW, Score.points(2 * direction), Score.win(9), Score.loss(9));
        Score bound = tries.get(noise(state, salt, tries.size()));
        return bound.compareTo(exact) * direction >= 0 ? bound : none;
    }

    /** The keys differ only in their top bits and include 0, and places with equal scores share some. */
    @Override
    public Optional<ToLongFunction<GraphGame>> key() {
        if (!has(KEY)) {
            return Optional.empty();
        }
        return Optional.of(state -> truth.apply(state).equals(Score.win(2)) ? -1 : Long.reverse(state.at()));
    }

    @Override
    public Optional<ScoredMove<Integer>> bookMove(GraphGame state) {
        return has(BOOK) && noise(state, 4, 3) == 0
                ? Optional.of(new ScoredMove<>(bestMove(state), truth.apply(state)))
                : Optional.empty();
    }
}
