package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.benchmarks.learn.Subject;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Learner;

/** It is in the example's package, since the game is not public. */
public final class HexSubject {
    private static final int SIZE = 7;

    private HexSubject() {}

    public static Subject<?, ?> make() {
        Hex start = Hex.start(SIZE);
        Features<Hex> features = (game, seat) -> Features.cells(
                game.board(), stone -> stone == Stone.FREE ? 0 : (stone == Stone.X) == (seat == 0) ? 1 : 2);
        return Subject.ofRulesAlone(
                start, Learner.of(start, features).withBoard(SIZE, SIZE).withSymmetries(Symmetry.ROTATE_HALF));
    }
}
