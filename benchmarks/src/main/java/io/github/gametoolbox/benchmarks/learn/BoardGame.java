package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.benchmarks.plain.Ataxx;
import io.github.gametoolbox.benchmarks.plain.Breakthrough;
import io.github.gametoolbox.benchmarks.plain.Clobber;
import io.github.gametoolbox.benchmarks.plain.Hex;
import io.github.gametoolbox.benchmarks.plain.LinesOfAction;
import io.github.gametoolbox.benchmarks.plain.Material;
import io.github.gametoolbox.benchmarks.plain.Pentago;
import io.github.gametoolbox.benchmarks.plain.Reversi;
import io.github.gametoolbox.connectfour.ConnectFourSubject;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.checkers.Piece;
import io.github.gametoolbox.gallery.losalamos.LosAlamos;
import io.github.gametoolbox.gallery.reversi.ReversiHeuristics;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Features;

/** The games to learn: the plain ones, and three with a careful evaluation. Their features say what stands on each cell, and no more. */
enum BoardGame {
    ATAXX,
    BREAKTHROUGH,
    CLOBBER,
    HEX,
    LINES_OF_ACTION,
    LOS_ALAMOS,
    PENTAGO,
    REVERSI,
    CHECKERS,
    CONNECT_FOUR,
    GALLERY_REVERSI;

    Subject<?, ?> subject() {
        return switch (this) {
            case ATAXX -> Subject.of(Ataxx.START, Ataxx.FEATURES, 7, 7, Ataxx.EVALUATION);
            case BREAKTHROUGH ->
                Subject.of(Breakthrough.START, Breakthrough.FEATURES, 8, 8, Breakthrough.EVALUATION)
                        .againstMonteCarlo();
            case CLOBBER -> Subject.of(Clobber.START, Clobber.FEATURES, 8, 8, Clobber.EVALUATION);
            case HEX ->
                Subject.of(Hex.START, Hex.FEATURES, 9, 9, Hex.EVALUATION).againstMonteCarlo();
            case LINES_OF_ACTION ->
                Subject.of(LinesOfAction.START, LinesOfAction.FEATURES, 8, 8, LinesOfAction.EVALUATION);
            case LOS_ALAMOS -> Subject.of(LosAlamos.START, LosAlamos.FEATURES, 6, 6, Material.LOS_ALAMOS);
            case PENTAGO -> Subject.of(Pentago.START, Pentago.FEATURES, 6, 6, Pentago.EVALUATION);
            case REVERSI -> Subject.of(Reversi.START, Reversi.FEATURES, 8, 8, Reversi.EVALUATION, Symmetry.values());
            case CHECKERS -> Subject.of(Checkers.START, BoardGame::pieces, 8, 8, new CheckersHeuristics());
            case CONNECT_FOUR -> ConnectFourSubject.make();
            case GALLERY_REVERSI ->
                Subject.of(
                        io.github.gametoolbox.gallery.reversi.Reversi.START,
                        BoardGame::discs,
                        8,
                        8,
                        new ReversiHeuristics(),
                        Symmetry.values());
        };
    }

    private static int[] discs(io.github.gametoolbox.gallery.reversi.Reversi game, int seat) {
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
