package io.github.gametoolbox.benchmarks.peers;

import fr.pixelprose.minimax4j.Difficulty;
import fr.pixelprose.minimax4j.IA;
import java.util.List;

/** The negamax of minimax4j. It gives no score, but it gives no move either when every move has the lowest value. */
final class Minimax4jSolver extends YesOrNoSolver {
    @Override
    boolean attackerWins(Position position, int horizon) {
        boolean moverSucceeds = new Search(position, horizon).getBestMove() != null;
        return moverSucceeds == attackerIsToMove(position.stones(), horizon);
    }

    private static final class Search extends IA<Column> {
        private final Board board;
        private final int horizon;

        Search(Position position, int horizon) {
            super(Algorithm.NEGAMAX);
            this.board = new Board(position);
            this.horizon = horizon;
        }

        @Override
        public Difficulty getDifficulty() {
            return () -> horizon - board.stones;
        }

        @Override
        public boolean isOver() {
            return board.isLost();
        }

        @Override
        public void makeMove(Column column) {
            board.make(column);
        }

        @Override
        public void unmakeMove(Column column) {
            board.unmake();
        }

        @Override
        public List<Column> getPossibleMoves() {
            return Bits.moves(board.taken);
        }

        /** At the horizon the defender is to move, and has succeeded unless it has lost. */
        @Override
        public double evaluate() {
            return board.isLost() ? -1 : 1;
        }

        @Override
        public double maxEvaluateValue() {
            return 1;
        }

        /** The turn follows from the stones. */
        @Override
        public void next() {}

        @Override
        public void previous() {}
    }
}
