package io.github.gametoolbox.benchmarks.peers;

import com.fathzer.games.HashProvider;
import com.fathzer.games.MoveGenerator;
import com.fathzer.games.Status;
import com.fathzer.games.ai.evaluation.StaticEvaluator;
import com.fathzer.games.ai.iterativedeepening.DeepeningPolicy;
import com.fathzer.games.ai.iterativedeepening.IterativeDeepeningEngine;
import com.fathzer.games.ai.transposition.OneLongEntryTranspositionTable;
import com.fathzer.games.ai.transposition.SizeUnit;
import java.util.List;
import java.util.function.ToIntFunction;

/** The iterative deepening engine of games-core, with its table. */
final class GamesCoreSolver implements ToIntFunction<String> {
    /** The engine clears its table for each position, so a larger one costs more than it saves on quick positions. */
    private static final int TABLE_MEGABYTES = 1;

    private final StaticEvaluator<Column, Game> level = game -> 0;
    private final Table table = new Table();

    @Override
    public int applyAsInt(String moves) {
        Position position = Position.of(moves);
        DeepeningPolicy policy = new DeepeningPolicy(Bits.CELLS - position.stones());
        // Otherwise the search stops when one move is left, before its score is known.
        policy.setDeepenOnForced(true);
        int score = new IterativeDeepeningEngine<>(policy, table, () -> level)
                .getBestMoves(new Game(position))
                .getLastList()
                .get(0)
                .getScore();
        return score == 0
                ? 0
                : Integer.signum(score) * Bits.winAt(position.stones() + level.getNbHalfMovesToWin(score));
    }

    private static final class Game implements MoveGenerator<Column>, HashProvider {
        private final Board board;

        Game(Position position) {
            board = new Board(position);
        }

        @Override
        public boolean isWhiteToMove() {
            return board.stones % 2 == 0;
        }

        @Override
        public boolean makeMove(Column column, MoveConfidence confidence) {
            if (confidence == MoveConfidence.UNSAFE && (board.taken & column.top) != 0) {
                return false;
            }
            board.make(column);
            return true;
        }

        @Override
        public void unmakeMove() {
            board.unmake();
        }

        @Override
        public List<Column> getMoves() {
            return Bits.moves(board.taken);
        }

        /** Reporting the end here spares a probe of the table, and shows a win one depth sooner. */
        @Override
        public Status getContextualStatus() {
            if (board.isLost()) {
                return isWhiteToMove() ? Status.BLACK_WON : Status.WHITE_WON;
            }
            return board.stones == Bits.CELLS ? Status.DRAW : Status.PLAYING;
        }

        @Override
        public Status getEndGameStatus() {
            return getContextualStatus();
        }

        @Override
        public long getHashKey() {
            return Bits.key(board.own, board.taken);
        }

        @Override
        public Game fork() {
            return new Game(new Position(board.own, board.taken));
        }
    }

    /** Every entry has a move, since a finished game is never stored. */
    private static final class Table extends OneLongEntryTranspositionTable<Column, Game> {
        Table() {
            super(TABLE_MEGABYTES, SizeUnit.MB);
        }

        @Override
        protected int toInt(Column column) {
            return column.index;
        }

        @Override
        protected Column toMove(int index) {
            return Bits.column(index);
        }
    }
}
