package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.graph.Graph;

/** States that can all be reached from each other, when all that lies beyond them is solved. */
final class Component {
    final int[] members;

    /** The size of the largest payoff that a move out of here leads to. */
    final double largestExit;

    final boolean hasChance;
    private final int[] places;

    /** {@code places} has room for all states of the graph. The next component takes it over. */
    Component(Graph graph, Payoffs payoffs, int[] members, int[] places) {
        this.members = members;
        this.places = places;
        for (int i = 0; i < members.length; i++) {
            places[members[i]] = i;
        }
        double largest = 0;
        boolean chance = false;
        for (int state : members) {
            chance |= !graph.isChoice(state);
            for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
                largest = Math.max(largest, payoffs.size(graph.target(edge)));
            }
        }
        this.largestExit = largest;
        this.hasChance = chance;
    }

    /** A state's index among the members, or their number if it lies outside. */
    int placeOf(int state) {
        int place = places[state];
        return place < members.length && members[place] == state ? place : members.length;
    }
}
