package io.github.gametoolbox.ai.internal.alphabeta;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of play as a linked list, so that a node extends its best child's line without copying it. */
final class Line<M> {
    private final M move;
    private final @Nullable Line<M> rest;

    Line(M move, @Nullable Line<M> rest) {
        this.move = move;
        this.rest = rest;
    }

    static <M> List<M> toList(@Nullable Line<M> line) {
        List<M> moves = new ArrayList<>();
        for (Line<M> step = line; step != null; step = step.rest) {
            moves.add(step.move);
        }
        return moves;
    }
}
