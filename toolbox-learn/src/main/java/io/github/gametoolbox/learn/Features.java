package io.github.gametoolbox.learn;

import io.github.gametoolbox.grid.Grid2D;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a seat sees of a position, as small whole numbers. It is all that a {@link Model} knows of the position, besides
 * whose turn it is.
 *
 * <pre>{@code
 * Features<Pig> features = (pig, seat) -> new int[] {pig.score(seat), pig.score(1 - seat), pig.atStake()};
 * }</pre>
 *
 * <p>A number may be a kind, such as the piece on a cell, or a count. Let 0 stand for what is most common, such as an
 * empty cell, since a 0 takes no time. In play, a number above all that training met counts as the highest that the model
 * knows in its place.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface Features<S> {
    /**
     * Describes a position. It is called for every position that is judged, and from several threads if there are any.
     *
     * @param state a game that is still on. If it has secrets, all that the seat cannot see is made up, so the features cannot peek.
     * @param seat who is looking; {@code Side.FIRST} is seat 0. Its own pieces get the same numbers whichever seat it is.
     * @return a new array of 1 to 2,048 numbers, always as many, each from 0 to 255
     */
    int[] of(S state, int seat);

    /**
     * Gives a number for each cell of a grid, row by row, as {@link Learner#withBoard} expects them.
     *
     * <pre>{@code
     * Features<Game> features = (game, seat) -> Features.cells(game.board(), piece -> piece.seenBy(seat));
     * }</pre>
     *
     * @param grid the board
     * @param number gives the number for what a cell holds
     * @param <T> what a cell holds
     * @return a new array
     */
    static <T extends @Nullable Object> int[] cells(Grid2D<T> grid, ToIntFunction<? super T> number) {
        int width = grid.width();
        int[] numbers = new int[width * grid.height()];
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < width; x++) {
                numbers[y * width + x] = number.applyAsInt(grid.get(x, y));
            }
        }
        return numbers;
    }
}
