package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.stream.IntStream;

/**
 * 2048 with its score: the sum of all tiles that merging has made. The score is no part of {@link Twenty48}, where it would keep
 * a planner from seeing that two ways lead to the same board.
 */
record Scored(Twenty48 game, int score) implements TabletopState<Scored, Move> {
    static final Scored START = new Scored(Twenty48.START, 0);

    @Override
    public int seats() {
        return game.seats();
    }

    @Override
    public Turn<Move> turn() {
        return game.turn();
    }

    @Override
    public Scored play(Move move) {
        Twenty48 next = game.play(move);
        return new Scored(
                next, move instanceof Move.Slide ? score + weight(next.board()) - weight(game.board()) : score);
    }

    /** Each tile's number times its rank. A merge keeps the sum of the numbers and adds 1 to the rank, so it adds the new tile. */
    private static int weight(Board board) {
        return IntStream.range(0, Board.CELLS)
                .map(board::rank)
                .map(rank -> rank * (1 << rank))
                .sum();
    }
}
