package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.connectfour.ConnectFourSubject;
import io.github.gametoolbox.gallery.breakthrough.BreakthroughSubject;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.checkers.Piece;
import io.github.gametoolbox.gallery.hex.HexSubject;
import io.github.gametoolbox.gallery.reversi.Reversi;
import io.github.gametoolbox.gallery.reversi.ReversiHeuristics;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Learner;

/** The games to learn. Their features say what stands on each cell, and no more. Hex took no part in tuning the learner. */
enum BoardGame {
    REVERSI,
    BREAKTHROUGH,
    CHECKERS,
    CONNECT_FOUR,
    HEX;

    Subject<?, ?> subject() {
        return switch (this) {
            case REVERSI ->
                Subject.withEvaluation(
                        Reversi.START,
                        Learner.of(Reversi.START, BoardGame::discs)
                                .withBoard(8, 8)
                                .withSymmetries(Symmetry.values()),
                        new ReversiHeuristics());
            case BREAKTHROUGH -> BreakthroughSubject.make();
            case CHECKERS ->
                Subject.withEvaluation(
                        Checkers.START,
                        Learner.of(Checkers.START, BoardGame::pieces).withBoard(8, 8),
                        new CheckersHeuristics());
            case CONNECT_FOUR -> ConnectFourSubject.make();
            case HEX -> HexSubject.make();
        };
    }

    private static int[] discs(Reversi game, int seat) {
        Side side = seat == 0 ? Side.FIRST : Side.SECOND;
        int[] cells = new int[64];
        for (long own = game.discs(side); own != 0; own &= own - 1) {
            cells[Long.numberOfTrailingZeros(own)] = 1;
        }
        for (long other = game.discs(side.other()); other != 0; other &= other - 1) {
            cells[Long.numberOfTrailingZeros(other)] = 2;
        }
        return cells;
    }

    private static int[] pieces(Checkers game, int seat) {
        return Features.cells(game.board(), piece -> number(piece, seat));
    }

    private static int number(Piece piece, int seat) {
        return switch (piece) {
            case NONE -> 0;
            case BLACK_MAN -> 1 + seat;
            case WHITE_MAN -> 2 - seat;
            case BLACK_KING -> 3 + seat;
            case WHITE_KING -> 4 - seat;
        };
    }
}
