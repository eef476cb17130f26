package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.Graph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Works out what a component pays if the seats keep their present choices. It takes the states out one by one, and whoever
 * led to one leads straight on to its successors. Sweeps need as long as play stays inside, as in a random walk, and this
 * does not. It never subtracts, so even the rarest way out keeps its digits (Grassmann, Taksar and Heyman).
 */
final class Elimination {
    private static final int MAX_WAYS = 1_000_000;
    private static final long BYTES_PER_ROW = 200;
    private static final double TOO_RARE = 1e-280;

    /** Where a member leads, by place and with what chance. The ways out are one, with the payoffs that they bring. */
    private static final class Row {
        final Map<Integer, Double> ways = new LinkedHashMap<>();
        final Set<Integer> comers = new LinkedHashSet<>();
        final double[] gains;

        Row(int seats) {
            gains = new double[seats];
        }

        void gain(double chance, double[] payoffs) {
            for (int seat = 0; seat < gains.length; seat++) {
                gains[seat] += chance * payoffs[seat];
            }
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private long work;
    private final Heap heap = new Heap();
    private int ways;
    private boolean isFull;

    private Elimination() {}

    /** Once it has had no room it is incomplete, and so stays full. */
    private boolean hasRoom() {
        isFull = isFull || ways > MAX_WAYS || !heap.hasRoomBeyond(ways);
        return !isFull;
    }

    /** Sets the members' payoffs. It gives false and changes nothing if that takes more steps than allowed, or much memory. */
    static boolean solve(Graph graph, Payoffs payoffs, Component component, long allowance, Budget budget) {
        int[] members = component.members;
        Elimination chain = new Elimination();
        if (members.length > MAX_WAYS / 4 || !chain.heap.hasRoomFor(BYTES_PER_ROW * members.length)) {
            return false;
        }
        for (int place = 0; place <= members.length; place++) {
            chain.rows.add(new Row(payoffs.seats));
        }
        for (int place = 0; place < members.length && chain.hasRoom(); place++) {
            budget.check();
            chain.list(place, graph, payoffs, component);
        }
        for (int place = 0; place < members.length; place++) {
            budget.check();
            if (!chain.takeOut(place, allowance)) {
                return false;
            }
        }
        for (int place = members.length - 1; place >= 0; place--) {
            Row row = chain.rows.get(place);
            row.ways.forEach((next, chance) -> row.gain(chance, chain.rows.get(next).gains));
            payoffs.set(members[place], row.gains);
        }
        return true;
    }

    private void list(int place, Graph graph, Payoffs payoffs, Component component) {
        int state = component.members[place];
        int first = graph.isChoice(state) ? payoffs.choice(state) : graph.first(state);
        int end = graph.isChoice(state) ? first + 1 : graph.end(state);
        for (int edge = first; edge < end; edge++) {
            double weight = Payoffs.factor(graph.weight(state, edge));
            int next = component.placeOf(graph.target(edge));
            addWay(place, next, weight);
            if (next == component.members.length) {
                rows.get(place).gain(weight, payoffs.of(graph.target(edge)));
            }
        }
    }

    private void addWay(int from, int to, double chance) {
        rows.get(from).ways.merge(to, chance, Double::sum);
        ways += rows.get(to).comers.add(from) ? 1 : 0;
        work++;
    }

    private boolean takeOut(int place, long allowance) {
        Row row = rows.get(place);
        row.ways.remove(place);
        if (row.ways.isEmpty()) {
            addWay(place, rows.size() - 1, 1); // Endless play is a way out that pays 0.
        }
        double total = 0;
        for (double chance : row.ways.values()) {
            total += chance;
        }
        for (Map.Entry<Integer, Double> way : row.ways.entrySet()) {
            way.setValue(way.getValue() / total);
        }
        for (int seat = 0; seat < row.gains.length; seat++) {
            row.gains[seat] /= total;
        }
        for (int comer : row.comers) {
            if (comer > place && work <= allowance && hasRoom()) {
                double chance = rows.get(comer).ways.getOrDefault(place, 0.0);
                rows.get(comer).ways.remove(place);
                rows.get(comer).gain(chance, row.gains);
                row.ways.forEach((next, onward) -> addWay(comer, next, chance * onward));
            }
        }
        return total >= TOO_RARE && work <= allowance && hasRoom();
    }
}
