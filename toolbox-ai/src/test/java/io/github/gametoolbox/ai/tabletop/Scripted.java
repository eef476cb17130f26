package io.github.gametoolbox.ai.tabletop;

import java.util.function.IntFunction;

/** A game written as one function from a position to its turn. A move is the position that it leads to. */
record Scripted(int seats, int at, IntFunction<Turn<Integer>> script) implements TabletopState<Scripted, Integer> {
    static Scripted solo(IntFunction<Turn<Integer>> script) {
        return new Scripted(1, 0, script);
    }

    @Override
    public Turn<Integer> turn() {
        return script.apply(at);
    }

    @Override
    public Scripted play(Integer next) {
        return new Scripted(seats, next, script);
    }

    @Override
    public String toString() {
        return "position " + at;
    }
}
