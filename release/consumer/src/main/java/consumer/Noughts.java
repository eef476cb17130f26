package consumer;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import java.util.Objects;

/** Noughts and crosses, as a user of the two libraries would write it. */
record Noughts(Grid2D<Side> board, Side turn) implements GameState<Noughts, GridPosition> {
    @Override
    public List<GridPosition> moves() {
        return board.positions(Objects::isNull);
    }

    @Override
    public Noughts play(GridPosition move) {
        return new Noughts(board.with(move, turn), turn.other());
    }

    @Override
    public Outcome outcome() {
        Side last = turn.other();
        if (board.findLine(3, last::equals).isPresent()) {
            return Outcome.win(last);
        }
        return moves().isEmpty() ? Outcome.DRAW : Outcome.ONGOING;
    }

    public static void main(String[] args) {
        Noughts start = new Noughts(new Grid2D<>(3, 3, null), Side.FIRST);
        Noughts edgeAgainstCentre = start.play(new GridPosition(1, 1)).play(new GridPosition(1, 0));
        Minimax<Noughts, GridPosition> ai = new Minimax<>();
        System.out.printf(
                "%s; %s; modules: %s %s%n",
                ai.solve(start).score(),
                ai.solve(edgeAgainstCentre).score(),
                Grid2D.class.getModule().getName(),
                Minimax.class.getModule().getName());
    }
}
