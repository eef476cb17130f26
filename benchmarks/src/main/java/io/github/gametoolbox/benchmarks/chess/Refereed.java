package io.github.gametoolbox.benchmarks.chess;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;

/**
 * A game under a referee, who can end it once one side has long been far ahead. The referee goes by the evaluation alone and
 * asks neither player, and the players see only the chess.
 *
 * @param leadingFor for how many plies White has been far ahead, or below 0, Black
 */
record Refereed(Chess chess, boolean playOut, int leadingFor) implements GameState<Refereed, Move> {
    private static final int WINNING_LEAD = 500;
    private static final int WINNING_PLIES = 10;

    @Override
    public Side turn() {
        return chess.turn();
    }

    @Override
    public List<Move> moves() {
        return chess.moves();
    }

    @Override
    public Refereed play(Move move) {
        Chess next = chess.play(move);
        int lead = Evaluation.of(next.board()) * (next.turn() == Side.FIRST ? 1 : -1);
        int leader = Integer.signum(lead / WINNING_LEAD);
        return new Refereed(next, playOut, leader * leadingFor > 0 ? leadingFor + leader : leader);
    }

    @Override
    public Outcome outcome() {
        if (playOut || chess.outcome().isOver() || Math.abs(leadingFor) < WINNING_PLIES) {
            return chess.outcome();
        }
        return Outcome.win(leadingFor > 0 ? Side.FIRST : Side.SECOND);
    }
}
