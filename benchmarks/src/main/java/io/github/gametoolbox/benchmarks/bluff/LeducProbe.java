package io.github.gametoolbox.benchmarks.bluff;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Equilibrium;

/** Times the one call that lists and solves Leduc poker. As a program, it prints the seconds for a number of nodes. */
final class LeducProbe {
    private LeducProbe() {}

    public static void main(String[] args) {
        System.out.println(seconds(Long.parseLong(args[0])));
    }

    static double seconds(long nodes) {
        long began = System.nanoTime();
        solve(nodes);
        return (System.nanoTime() - began) / 1e9;
    }

    static Equilibrium<Poker, Character> solve(long nodes) {
        return Equilibrium.of(Poker.LEDUC, Limits.nodes(nodes), 1);
    }
}
