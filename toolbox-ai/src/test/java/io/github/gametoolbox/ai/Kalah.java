package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Kalah: the first side's pits and store, then the second side's. A move is a pit of the mover's, from 0. */
public record Kalah(List<Integer> holes, Side turn) implements GameState<Kalah, Integer> {

    public static Kalah of(int pits, int seeds) {
        return new Kalah(
                IntStream.range(0, 2 * pits + 2)
                        .mapToObj(hole -> hole % (pits + 1) == pits ? 0 : seeds)
                        .toList(),
                Side.FIRST);
    }

    private int pits() {
        return holes.size() / 2 - 1;
    }

    private int firstPit(Side side) {
        return side == Side.FIRST ? 0 : pits() + 1;
    }

    private int store(Side side) {
        return firstPit(side) + pits();
    }

    private int row(Side side) {
        int seeds = 0;
        for (int hole = firstPit(side); hole < store(side); hole++) {
            seeds += holes.get(hole);
        }
        return seeds;
    }

    /** By how many seeds the store of the side to move is ahead. */
    int lead() {
        return holes.get(store(turn)) - holes.get(store(turn.other()));
    }

    @Override
    public List<Integer> moves() {
        return IntStream.range(0, pits())
                .filter(pit -> holes.get(firstPit(turn) + pit) > 0)
                .boxed()
                .toList();
    }

    @Override
    public Kalah play(Integer pit) {
        List<Integer> next = new ArrayList<>(holes);
        int hole = firstPit(turn) + pit;
        for (int seeds = next.set(hole, 0); seeds > 0; ) {
            hole = (hole + 1) % next.size();
            if (hole != store(turn.other())) {
                next.set(hole, next.get(hole) + 1);
                seeds--;
            }
        }
        if (hole >= firstPit(turn) && hole < store(turn) && next.get(hole) == 1) {
            int captured = next.set(hole, 0) + next.set(2 * pits() - hole, 0);
            next.set(store(turn), next.get(store(turn)) + captured);
        }
        return new Kalah(next, hole == store(turn) ? turn : turn.other());
    }

    @Override
    public Outcome outcome() {
        if (row(Side.FIRST) > 0 && row(Side.SECOND) > 0) {
            return Outcome.ONGOING;
        }
        return Outcome.points(
                row(Side.FIRST) + holes.get(store(Side.FIRST)), row(Side.SECOND) + holes.get(store(Side.SECOND)));
    }
}
