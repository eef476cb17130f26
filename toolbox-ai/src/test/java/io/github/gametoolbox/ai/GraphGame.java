package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A generated game: a random graph with extra turns, passes, transpositions, points, and ends that either side may win,
 * whoever moved last. The move is the number of the place to go to.
 */
record GraphGame(Graph graph, int at) implements GameState<GraphGame, Integer> {

    static final class Graph {
        final List<Side> turns = new ArrayList<>();
        final List<List<Integer>> moves = new ArrayList<>();
        final List<Outcome> outcomes = new ArrayList<>();

        @Override
        public String toString() {
            return "turns " + turns + ", moves " + moves + ", outcomes " + outcomes;
        }
    }

    static GraphGame acyclic(long seed, int places) {
        return generate(seed, places, false);
    }

    static GraphGame cyclic(long seed, int places) {
        return generate(seed, places, true);
    }

    private static GraphGame generate(long seed, int places, boolean cycles) {
        Random random = new Random(seed);
        Graph graph = new Graph();
        int pointsInTen = new int[] {0, 5, 10}[random.nextInt(3)];
        int reach = 2 + places / 4;
        for (int place = 0; place < places; place++) {
            graph.turns.add(random.nextBoolean() ? Side.FIRST : Side.SECOND);
            boolean over = place == places - 1 || (place > 0 && random.nextInt(2 * places) < place);
            Set<Integer> moves = new LinkedHashSet<>();
            for (int count = over ? 0 : 1 + random.nextInt(4); count > 0; count--) {
                boolean back = cycles && random.nextInt(3) == 0;
                moves.add(back ? random.nextInt(place + 1) : Math.min(places - 1, place + 1 + random.nextInt(reach)));
            }
            graph.moves.add(List.copyOf(moves));
            graph.outcomes.add(over ? anEnd(random, pointsInTen) : Outcome.ONGOING);
        }
        return new GraphGame(graph, 0);
    }

    private static Outcome anEnd(Random random, int pointsInTen) {
        if (random.nextInt(10) < pointsInTen) {
            int scale = random.nextInt(8) == 0 ? Score.MAX_MARGIN / 5 : 1;
            return Outcome.points(scale * random.nextInt(6), scale * random.nextInt(6));
        }
        int kind = random.nextInt(5);
        return kind == 0 ? Outcome.DRAW : Outcome.win(kind <= 2 ? Side.FIRST : Side.SECOND);
    }

    int places() {
        return graph.turns.size();
    }

    /** Every position of this graph where the game is on, whether it can be reached or not. */
    List<GraphGame> positions() {
        return IntStream.range(0, places())
                .mapToObj(this::play)
                .filter(state -> !state.outcome().isOver())
                .toList();
    }

    @Override
    public Side turn() {
        return graph.turns.get(at);
    }

    @Override
    public List<Integer> moves() {
        if (outcome().isOver()) {
            throw new AssertionError("moves() was asked of a finished game");
        }
        return graph.moves.get(at);
    }

    @Override
    public GraphGame play(Integer place) {
        return new GraphGame(graph, place);
    }

    @Override
    public Outcome outcome() {
        return graph.outcomes.get(at);
    }
}
