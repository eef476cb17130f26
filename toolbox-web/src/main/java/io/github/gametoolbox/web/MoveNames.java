package io.github.gametoolbox.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the Workers call a move. Each has its own copy of the game, which may list the moves in another order. */
final class MoveNames {
    private MoveNames() {}

    /** The text of each move. As in a save, moves with one text are told apart by their order. */
    static List<String> of(List<?> legal) {
        Map<String, Integer> counts = new HashMap<>();
        return legal.stream()
                .map(String::valueOf)
                .map(text -> text + "\0".repeat(counts.merge(text, 1, Integer::sum) - 1))
                .toList();
    }
}
