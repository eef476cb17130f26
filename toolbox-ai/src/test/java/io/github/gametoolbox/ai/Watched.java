package io.github.gametoolbox.ai;

import java.util.List;

/** A game that tells a spy about every move, and does what the spy says. */
record Watched<S extends GameState<S, Integer>>(S game, Runnable spy) implements GameState<Watched<S>, Integer> {
    @Override
    public Side turn() {
        return game.turn();
    }

    @Override
    public List<Integer> moves() {
        return game.moves();
    }

    @Override
    public Watched<S> play(Integer move) {
        spy.run();
        return new Watched<>(game.play(move), spy);
    }

    @Override
    public Outcome outcome() {
        return game.outcome();
    }
}
