package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.ai.tabletop.Evaluation;
import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import java.util.stream.IntStream;

/**
 * Judges a board by how tidy its rows and columns are: few tiles, sorted towards one end, with equal ones side by side. The
 * answer lies between the payoffs of being stuck and of winning.
 */
public final class Tidiness implements Evaluation<Twenty48> {
    private static final int FOR_A_TILE = 100;
    private static final int FOR_A_MERGE = -200;
    private static final int FOR_DISORDER = 4;

    private static final int[] MESS =
            IntStream.range(0, Board.LINES).map(Tidiness::mess).toArray();

    private static int mess(int line) {
        int mess = 0;
        int rises = 0;
        int falls = 0;
        int lastTile = 0;
        for (int i = 0; i < Board.SIZE; i++) {
            int rank = Board.rank(line, i);
            if (rank != 0) {
                mess += FOR_A_TILE + bulk(rank) + (rank == lastTile ? FOR_A_MERGE : 0);
                lastTile = rank;
            }
            int step = i == 0 ? 0 : bulk(rank) - bulk(Board.rank(line, i - 1));
            rises += Math.max(step, 0);
            falls += Math.max(-step, 0);
        }
        return mess + FOR_DISORDER * Math.min(rises, falls);
    }

    /** A large tile in the wrong place is far worse than a small one. */
    private static int bulk(int rank) {
        return rank * rank * rank;
    }

    @Override
    public double payoff(Twenty48 game, int seat) {
        int mess = 0;
        for (int number = 0; number < Board.SIZE; number++) {
            mess += MESS[game.board().line(Slide.LEFT, number)]
                    + MESS[game.board().line(Slide.UP, number)];
        }
        return 0.9 - mess / 100_000.0; // The mess lies between -2,000 and 70,000.
    }
}
