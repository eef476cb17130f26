package io.github.gametoolbox.ai.tabletop;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A generated game: rooms with doors to other rooms. A move is the number of a door. */
record Maze(List<Room> rooms, int seats, int at) implements TabletopState<Maze, Integer> {
    record Room(Turn<Integer> turn, List<Integer> doors) {}

    /** Doors lead only to later rooms. */
    static Maze withoutLoops(long seed, int seats) {
        return generate(new Random(seed), seats, 14, false, false);
    }

    static Maze withLoops(long seed, int seats, boolean zeroSum) {
        return generate(new Random(seed), seats, 8, true, zeroSum);
    }

    private static Maze generate(Random random, int seats, int inner, boolean loops, boolean zeroSum) {
        int size = inner + 4;
        List<Room> rooms = new ArrayList<>();
        for (int room = 0; room < inner; room++) {
            int count = 1 + random.nextInt(3);
            List<Integer> moves = IntStream.range(0, count).boxed().toList();
            int[] weights = random.ints(count, 1, 2 + random.nextInt(5)).toArray();
            Turn<Integer> turn = room > 0 && random.nextInt(3) == 0
                    ? Turn.chance(moves, move -> weights[move])
                    : Turn.of(random.nextInt(seats), moves);
            int end = loops ? (random.nextBoolean() ? inner : size) : Math.min(size, room + 7);
            rooms.add(new Room(
                    turn, random.ints(count, loops ? 0 : room + 1, end).boxed().toList()));
        }
        while (rooms.size() < size) {
            double[] payoffs = random.ints(seats, -4, 5).asDoubleStream().toArray();
            if (zeroSum && seats == 2) {
                payoffs[1] = -payoffs[0];
            }
            rooms.add(new Room(Turn.over(payoffs), List.of()));
        }
        return new Maze(rooms, seats, 0);
    }

    Maze in(int room) {
        return new Maze(rooms, seats, room);
    }

    /** An arbitrary evaluation. */
    double looks(int seat) {
        return (at * 7 + seat * 3) % 5 - 2;
    }

    @Override
    public Turn<Integer> turn() {
        return rooms.get(at).turn();
    }

    @Override
    public Maze play(Integer door) {
        return in(rooms.get(at).doors().get(door));
    }

    /** A poor hash code, so that states collide. */
    @Override
    public int hashCode() {
        return at % 3;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Maze that && at == that.at && rooms.equals(that.rooms);
    }
}
