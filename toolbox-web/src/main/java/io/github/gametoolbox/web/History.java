package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.Audience;
import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The moves of a round as the people at the screen have seen them, and the position after any number of those. */
final class History<S, M> {
    private final Audience<S, M> audience;
    private final List<Audience.News<S, M>> all;

    /** Where the seats' moves are among all, which have those of chance too. */
    private final int[] indexes;

    History(Audience<S, M> audience, SeatView<S, M> openMoves) {
        this.audience = audience;
        all = audience.history(openMoves);
        indexes = IntStream.range(0, all.size())
                .filter(index -> all.get(index).seat() != Rules.CHANCE)
                .toArray();
    }

    /** The number of the seats' moves. */
    int size() {
        return indexes.length;
    }

    /** The seat that moved after so many moves. */
    int mover(int moves) {
        return all.get(indexes[moves]).seat();
    }

    S state(int moves) {
        return moves < size() ? all.get(indexes[moves]).before() : audience.state();
    }

    /** The last of so many moves, and what chance did after it. */
    List<Audience.News<S, M>> news(int moves) {
        return all.subList(moves == 0 ? 0 : indexes[moves - 1], moves < size() ? indexes[moves] : all.size());
    }

    List<Json> json(View<S, M> view) {
        return Arrays.stream(indexes)
                .mapToObj(index -> view.json(all.get(index)).with("index", index))
                .toList();
    }
}
