package io.github.gametoolbox.benchmarks.grid;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import io.github.gametoolbox.benchmarks.grid.TileMap.Scenario;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Terrain;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import squidpony.squidai.graph.UndirectedGraph;
import squidpony.squidmath.Coord;

/**
 * One library's search on one map. The peers get their best case: a graph that was built beforehand, the exact estimate
 * for open ground, and a result that they may reuse.
 */
public interface PathFinder {
    /** The path, which is valid until the next call, or an empty list. */
    List<GridPosition> find(Scenario scenario);

    static PathFinder toolbox(Terrain<?> terrain) {
        return scenario -> terrain.findPath(scenario.from(), scenario.to()).orElse(List.of());
    }

    static PathFinder gdxAi(TileMap map) {
        record Node(int x, int y, Array<Connection<Node>> exits) {}
        record Exit(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}
        Grid2D<Node> nodes = map.open().map((open, x, y) -> new Node(x, y, new Array<>(open ? 8 : 0)));
        forEachStep(
                map, (from, to, cost) -> nodes.get(from).exits().add(new Exit(nodes.get(from), nodes.get(to), cost)));
        IndexedAStarPathFinder<Node> finder = new IndexedAStarPathFinder<>(new IndexedGraph<Node>() {
            @Override
            public int getIndex(Node node) {
                return nodes.indexOf(node.x(), node.y());
            }

            @Override
            public int getNodeCount() {
                return nodes.width() * nodes.height();
            }

            @Override
            public Array<Connection<Node>> getConnections(Node node) {
                return node.exits();
            }
        });
        DefaultGraphPath<Node> path = new DefaultGraphPath<>();
        return scenario -> {
            path.clear();
            finder.searchNodePath(
                    nodes.get(scenario.from()),
                    nodes.get(scenario.to()),
                    (a, b) -> octile(a.x() - b.x(), a.y() - b.y()),
                    path);
            return view(
                    path.getCount(),
                    i -> new GridPosition(path.get(i).x(), path.get(i).y()));
        };
    }

    static PathFinder squidLib(TileMap map) {
        Coord.expandPoolTo(map.open().width(), map.open().height());
        Function<GridPosition, Coord> coord = cell -> Coord.get(cell.x(), cell.y());
        UndirectedGraph<Coord> graph = new UndirectedGraph<>(
                map.open().positions(open -> open).stream().map(coord).toList());
        forEachStep(map, (from, to, cost) -> graph.addEdge(coord.apply(from), coord.apply(to), cost));
        ArrayList<Coord> path = new ArrayList<>();
        return scenario -> {
            path.clear();
            graph.algorithms()
                    .findShortestPath(
                            coord.apply(scenario.from()),
                            coord.apply(scenario.to()),
                            path,
                            (a, b) -> octile(a.x - b.x, a.y - b.y));
            return view(path.size(), i -> new GridPosition(path.get(i).x, path.get(i).y));
        };
    }

    /** Takes one edge of a map's graph. */
    interface StepConsumer {
        void accept(GridPosition from, GridPosition to, float cost);
    }

    private static void forEachStep(TileMap map, StepConsumer consumer) {
        for (GridPosition from : map.open().positions(open -> open)) {
            for (Direction direction : Direction.ALL) {
                if (map.allows(from, from.step(direction))) {
                    consumer.accept(from, from.step(direction), octile(direction.dx(), direction.dy()));
                }
            }
        }
    }

    private static float octile(int dx, int dy) {
        return Math.max(Math.abs(dx), Math.abs(dy)) + 0.41421357f * Math.min(Math.abs(dx), Math.abs(dy));
    }

    /** Converts on demand, so that a peer's time has no copying in it. */
    private static List<GridPosition> view(int size, IntFunction<GridPosition> cell) {
        return new AbstractList<>() {
            @Override
            public GridPosition get(int index) {
                return cell.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
