package io.github.gametoolbox.ai;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Heuristics that are as wrong as they may be, over knowledge that is true. */
record BadGuesses(Hooks truth, long seed) implements Heuristics<GraphGame, Integer> {
    private int noise(GraphGame state, int salt, int bound) {
        return new Dice(seed + 1_000L * state.at() + salt).nextInt(bound);
    }

    private boolean uses(int guess) {
        return new Dice(seed + guess).nextInt(3) > 0;
    }

    @Override
    public List<Integer> plausibleMoves(GraphGame state) {
        List<Integer> all = new Dice(seed + state.at()).shuffled(state.moves());
        return uses(1) ? all.subList(0, noise(state, 1, all.size() + 1)) : state.moves();
    }

    @Override
    public int priority(GraphGame state, Integer move) {
        return uses(2)
                ? List.of(Integer.MIN_VALUE, -1, 0, 0, 1, Integer.MAX_VALUE).get(noise(state, move, 6))
                : 0;
    }

    @Override
    public boolean isThreatened(GraphGame state) {
        return uses(3) && noise(state, 3, 3) == 0;
    }

    /** It jumps to any place at all. */
    @Override
    public Optional<GraphGame> pass(GraphGame state) {
        return uses(4) ? Optional.of(state.play(noise(state, 4, state.places()))) : Optional.empty();
    }

    @Override
    public Optional<ToLongFunction<GraphGame>> hash() {
        return uses(5) ? Optional.of(state -> noise(state, 5, uses(6) ? 1_000 : 5)) : Optional.empty();
    }

    @Override
    public int evaluate(GraphGame state) {
        return truth.evaluate(state) * (uses(7) ? 1 : Score.MAX_MARGIN / 6);
    }

    @Override
    public List<Integer> noisyMoves(GraphGame state) {
        return truth.noisyMoves(state);
    }

    @Override
    public List<Integer> candidates(GraphGame state) {
        return truth.candidates(state);
    }

    @Override
    public Score atLeast(GraphGame state) {
        return truth.atLeast(state);
    }

    @Override
    public Score atMost(GraphGame state) {
        return truth.atMost(state);
    }

    @Override
    public Optional<ToLongFunction<GraphGame>> key() {
        return truth.key();
    }
}
