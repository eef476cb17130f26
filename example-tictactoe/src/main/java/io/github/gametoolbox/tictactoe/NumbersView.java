package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import java.util.Collection;
import java.util.stream.Collectors;

/** Fifteen in a terminal: who holds which numbers, with the magic square shown or hidden. */
final class NumbersView extends MarksView<Fifteen, Integer> {
    private final boolean showSquare;

    NumbersView(boolean showSquare) {
        this.showSquare = showSquare;
    }

    @Override
    public String draw(Fifteen state, Side person, boolean colour) {
        String lists = "X has: " + list(state.held(person), " ")
                + "\nO has: " + list(state.held(person.other()), " ")
                + "\nFree:  " + list(state.moves(), " ")
                + state.winningTriples().stream()
                        .map(triple -> "\n" + list(triple, " + ") + " = 15")
                        .collect(Collectors.joining());
        return showSquare ? square(state, person, colour) + "\n\n" + lists : lists;
    }

    private static String square(Fifteen state, Side person, boolean colour) {
        Grid2D<String> cells = MagicSquare.NUMBERS.map((number, x, y) -> {
            if (state.moves().contains(number)) {
                return free(" " + number + " ", colour);
            }
            boolean struck = state.winningTriples().stream().anyMatch(triple -> triple.contains(number));
            return taken(state.held(person).contains(number), " " + number, struck, colour);
        });
        return table(cells, 5);
    }

    private static String list(Collection<Integer> numbers, String between) {
        return numbers.isEmpty()
                ? "none"
                : numbers.stream().sorted().map(String::valueOf).collect(Collectors.joining(between));
    }

    @Override
    public String choices(Fifteen state) {
        return "1-9";
    }

    @Override
    public Integer parse(Fifteen state, String text) {
        if (!text.matches("[1-9]")) {
            throw new IllegalArgumentException("\"" + text + "\" is not a number from 1 to 9.");
        }
        Integer number = Integer.valueOf(text);
        if (!state.moves().contains(number)) {
            throw new IllegalArgumentException("Number " + number + " is taken.");
        }
        return number;
    }
}
