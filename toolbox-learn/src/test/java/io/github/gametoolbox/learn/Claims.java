package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;

/**
 * The sides claim cells in turn, until one is left. Whoever has claimed more worth wins.
 *
 * @param owners 0 for a free cell, and else 1 more than the seat
 * @param prize the winner's points, or 0 for an outright win
 * @param order shuffles the moves, which changes nothing in the game
 */
record Claims(Grid2D<Integer> worth, Grid2D<Integer> owners, Side turn, int prize, long order)
        implements GameState<Claims, GridPosition> {
    static final Features<Claims> FEATURES =
            (game, seat) -> Features.cells(game.owners, owner -> owner == 0 || seat == 0 ? owner : 3 - owner);

    static Claims of(Grid2D<Integer> worth, int prize, long order) {
        return new Claims(worth, new Grid2D<>(worth.width(), worth.height(), 0), Side.FIRST, prize, order);
    }

    static Grid2D<Integer> anyWorth(int width, int height, long seed) {
        Dice dice = new Dice(seed);
        return Grid2D.generate(width, height, (x, y) -> dice.nextInt(1_000));
    }

    Learner<Claims> learner() {
        return Learner.of(this, FEATURES).withBoard(worth.width(), worth.height());
    }

    @Override
    public List<GridPosition> moves() {
        return new Dice(order).shuffled(owners.positions(owner -> owner == 0));
    }

    @Override
    public Claims play(GridPosition cell) {
        return new Claims(worth, owners.with(cell, turn == Side.FIRST ? 1 : 2), turn.other(), prize, order);
    }

    @Override
    public Outcome outcome() {
        if (owners.count(owner -> owner == 0) > 1) {
            return Outcome.ONGOING;
        }
        int lead = 0;
        for (GridPosition cell : owners.positions(owner -> owner > 0)) {
            lead += owners.get(cell) == 1 ? worth.get(cell) : -worth.get(cell);
        }
        if (prize == 0) {
            return Outcome.win(lead > 0 ? Side.FIRST : Side.SECOND);
        }
        return lead > 0 ? Outcome.points(prize, 0) : Outcome.points(0, prize);
    }
}
