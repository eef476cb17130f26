package io.github.gametoolbox.benchmarks.tabletop;

import io.github.gametoolbox.gallery.twenty48.Board;
import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import io.github.gametoolbox.gallery.twenty48.Tidiness;
import io.github.gametoolbox.gallery.twenty48.Twenty48;

/** Expectimax as one would write it for 2048 alone: recursion on the board, with no lists of moves and no table. */
final class HandWrittenOnBoard {
    private static final Slide[] SLIDES = Slide.values();

    private final Tidiness tidiness = new Tidiness();

    /** The first of the best slides. The depth is odd, so that the search ends after a slide. */
    Slide choose(Board board, int depth) {
        Slide best = SLIDES[0];
        double most = -1;
        for (Slide slide : SLIDES) {
            Board next = board.slide(slide);
            double worth = next.equals(board) ? -1 : afterSlide(next, depth - 1);
            if (worth > most) {
                most = worth;
                best = slide;
            }
        }
        return best;
    }

    private double afterSlide(Board board, int depth) {
        if (board.highestRank() >= Twenty48.RANK_OF_2048) {
            return 1;
        }
        if (depth == 0) {
            return tidiness.payoff(new Twenty48(board, 1), 0);
        }
        double sum = 0;
        int weights = 0;
        for (int cell = 0; cell < Board.CELLS; cell++) {
            if (board.rank(cell) == 0) {
                sum += 9 * afterTile(board.with(cell, 1), depth - 1);
                sum += afterTile(board.with(cell, 2), depth - 1);
                weights += 10;
            }
        }
        return sum / weights;
    }

    private double afterTile(Board board, int depth) {
        double most = 0;
        for (Slide slide : SLIDES) {
            Board next = board.slide(slide);
            if (!next.equals(board)) {
                most = Math.max(most, afterSlide(next, depth - 1));
            }
        }
        return most;
    }
}
