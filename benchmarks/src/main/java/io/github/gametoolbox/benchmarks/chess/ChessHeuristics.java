package io.github.gametoolbox.benchmarks.chess;

import static io.github.gametoolbox.benchmarks.chess.Pieces.NONE;
import static io.github.gametoolbox.benchmarks.chess.Pieces.QUEEN;

import io.github.gametoolbox.ai.Heuristics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** All that the toolbox and its rival are told about chess. */
public final class ChessHeuristics implements Heuristics<Chess, Move> {
    @Override
    public int evaluate(Chess state) {
        return Evaluation.of(state.board());
    }

    @Override
    public List<Move> noisyMoves(Chess state) {
        return state.legalMoves().noisy();
    }

    /** The most valuable victim first, and then the least valuable attacker. A promotion to less than a queen comes last. */
    @Override
    public int priority(Chess state, Move move) {
        if (move.promotion() != NONE && move.promotion() != QUEEN) {
            return -1;
        }
        int gain = state.board().victim(move) + move.promotion();
        return gain == 0 ? 0 : 8 * gain - state.board().kindAt(move.from());
    }

    @Override
    public boolean isThreatened(Chess state) {
        return state.isCheck();
    }

    /** With only pawns, having to move is often what loses. */
    @Override
    public Optional<Chess> pass(Chess state) {
        Board board = state.board();
        if (state.isCheck() || (board.side(board.whiteToMove()) & ~board.pawns() & ~board.kings()) == 0) {
            return Optional.empty();
        }
        Chess passed = state.pass();
        return passed.outcome().isOver() ? Optional.empty() : Optional.of(passed);
    }

    @Override
    public Optional<ToLongFunction<Chess>> hash() {
        return Optional.of(state -> state.board().hash());
    }
}
