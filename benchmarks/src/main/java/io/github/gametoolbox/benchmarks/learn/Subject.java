package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.benchmarks.plain.Reversi;
import io.github.gametoolbox.benchmarks.plain.Step;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Features;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * A game to learn, and the rival that is built in.
 *
 * @param size the rows of the board
 */
public record Subject<S extends GameState<S, M>, M>(
        S start, int size, Learner<S> learner, Supplier<Engine<S, M>> rival) {
    /** What UCI and UAI call a pass. */
    static final String PASS = "0000";

    /** The rival is Minimax with a hand-written evaluation. */
    public static <S extends GameState<S, M>, M> Subject<S, M> of(
            S start, Features<S> features, int width, int height, Knowledge<S, M> evaluation, Symmetry... symmetries) {
        Learner<S> learner =
                Learner.of(start, features).withBoard(width, height).withSymmetries(symmetries);
        return new Subject<>(
                start, height, learner, () -> Minimax.builder(evaluation).build());
    }

    /** For a game in which Monte Carlo search is the better rival, since counting pieces says little. */
    Subject<S, M> againstMonteCarlo() {
        return new Subject<>(start, size, learner, MonteCarlo::new);
    }

    Model<S> load(Path file) {
        return ModelFiles.load(learner, file);
    }

    /** A move as engines write it. Rows count from the bottom where pieces move, and from the top where they are placed. */
    String name(M move) {
        if (move instanceof Step step) {
            String to = name(step.to().x(), size - step.to().y());
            String from = name(step.from().x(), size - step.from().y());
            return step.equals(Step.PASS) ? PASS : from.equals(to) ? to : from + to;
        }
        if (move instanceof GridPosition cell) {
            return cell.equals(Reversi.PASS) ? PASS : name(cell.x(), cell.y() + 1);
        }
        return move.toString().replace(" ", "");
    }

    private static String name(int column, int row) {
        return Character.toString('a' + column) + row;
    }
}
