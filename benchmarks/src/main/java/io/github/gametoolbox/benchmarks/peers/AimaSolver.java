package io.github.gametoolbox.benchmarks.peers;

import aima.core.search.adversarial.AlphaBetaSearch;
import aima.core.search.adversarial.Game;
import io.github.gametoolbox.ai.Side;
import java.util.List;

/**
 * The alpha-beta search of aima-core, entered at {@code maxValue}: {@code makeDecision} gives no score, and prunes nothing
 * between the first moves.
 */
final class AimaSolver extends YesOrNoSolver {
    @Override
    boolean attackerWins(Position position, int horizon) {
        AlphaBetaSearch<Position, Column, Side> search = new AlphaBetaSearch<>(new Attack(position, horizon));
        boolean moverSucceeds = search.maxValue(position, position.turn(), -1, 1) > 0;
        return moverSucceeds == attackerIsToMove(position.stones(), horizon);
    }

    private record Attack(Position start, int horizon) implements Game<Position, Column, Side> {
        @Override
        public Position getInitialState() {
            return start;
        }

        @Override
        public Side[] getPlayers() {
            return Side.values();
        }

        @Override
        public Side getPlayer(Position position) {
            return position.turn();
        }

        @Override
        public List<Column> getActions(Position position) {
            return position.moves();
        }

        @Override
        public Position getResult(Position position, Column column) {
            return position.play(column);
        }

        @Override
        public boolean isTerminal(Position position) {
            return position.stones() == horizon || position.isLost();
        }

        /** At the horizon the defender is to move, and has succeeded unless it has lost. */
        @Override
        public double getUtility(Position position, Side side) {
            return position.isLost() == (side == position.turn()) ? -1 : 1;
        }
    }
}
