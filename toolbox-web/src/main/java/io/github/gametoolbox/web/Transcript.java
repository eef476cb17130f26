package io.github.gametoolbox.web;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A round, as the Workers tell it to each other: {@code 2 4712 1/4,0,3,}. The text of a later position in the round
 * begins with that of an earlier one. It is never stored.
 *
 * @param round the round's number, from 1
 * @param dice the seed of its rolls
 * @param opened how many earlier rounds the person has opened with a move
 * @param moves the seats' moves, each as its place among the legal ones
 */
record Transcript(int round, long dice, int opened, List<Integer> moves) {
    static Transcript first(long dice) {
        return new Transcript(1, dice, 0, List.of());
    }

    static Transcript parse(String text) {
        String[] parts = text.split("[ /,]", -1);
        return new Transcript(
                Integer.parseInt(parts[0]),
                Long.parseLong(parts[1]),
                Integer.parseInt(parts[2]),
                Arrays.stream(parts, 3, parts.length - 1).map(Integer::valueOf).toList());
    }

    boolean personOpens() {
        return round % 2 == 1;
    }

    Transcript after(int move) {
        List<Integer> longer = new ArrayList<>(moves);
        longer.add(move);
        return new Transcript(round, dice, opened, longer);
    }

    Transcript undo() {
        return new Transcript(round, dice, opened, List.copyOf(moves.subList(0, moves.size() - 1)));
    }

    Transcript nextRound(long nextDice) {
        return new Transcript(round + 1, nextDice, opened + (personOpens() && !moves.isEmpty() ? 1 : 0), List.of());
    }

    String text() {
        return round + " " + dice + " " + opened + "/"
                + moves.stream().map(move -> move + ",").collect(Collectors.joining());
    }
}
