package io.github.gametoolbox.benchmarks.peers;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import java.util.function.ToIntFunction;

/** The toolbox's engine with its default settings, and without the knowledge of the Connect Four example. */
final class ToolboxSolvers {
    private ToolboxSolvers() {}

    static ToIntFunction<String> onBitboard() {
        Minimax<Position, Column> engine =
                Minimax.builder(Position.ORDER_AND_KEY).build();
        return moves -> {
            Position position = Position.of(moves);
            return scale(position.stones(), engine.prove(position).score());
        };
    }

    static ToIntFunction<String> onGrid() {
        Minimax<ConnectFour, Integer> engine = new Minimax<>();
        return moves -> {
            int stones = Position.of(moves).stones();
            ConnectFour game = ConnectFour.start(BoardSize.STANDARD);
            for (int i = 0; i < stones; i++) {
                game = game.play(moves.charAt(i) - '1');
            }
            return scale(stones, engine.prove(game).score());
        };
    }

    private static int scale(int stones, Score score) {
        return score.isDraw() ? 0 : (score.isWin() ? 1 : -1) * Bits.winAt(stones + score.plies());
    }
}
