package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Checkers on a web page. */
public final class CheckersPage implements Supplier<WebGame<Checkers, Move>> {
    @Override
    public WebGame<Checkers, Move> get() {
        return WebGame.of("toolbox-checkers", Checkers.START, CheckersPage::scene, CheckersPage::clicks)
                .withTitle("Checkers")
                .withRules("Move diagonally, and jump if you can. The far row makes a king. Whoever cannot move loses.")
                .withSeat("Black", 0x26242b)
                .withSeat("White", 0xfaf6ec)
                .withLevel("easy", seed -> computer(seed, 100))
                .withLevel("medium", seed -> computer(seed, 2_000))
                .withLevel("hard", seed -> computer(seed, 100_000))
                .withScores(Minimax.builder(new CheckersHeuristics()).build()::analyze);
    }

    private static Player<Checkers, Move> computer(long seed, int nodes) {
        return Player.of(Minimax.builder(new CheckersHeuristics()).seed(seed).build(), Limits.nodes(nodes));
    }

    private static Scene scene(Checkers game) {
        return Scene.of(game.board()
                        .map((piece, x, y) -> look(piece).withGround((x + y) % 2 == 0 ? 0xecd9b4 : 0x9c6f47, "")))
                .withBackground(0x5b3d28)
                .withSeatAtBottom(0)
                .withCaption(caption(game))
                .withRefusal(game.mustJump() ? "You must capture, and jump on while you can." : "");
    }

    private static String caption(Checkers game) {
        if (game.outcome().isOver()) {
            return game.outcome().isDraw()
                    ? "40 moves each with kings alone, and no capture."
                    : "The loser has no move left.";
        }
        return game.mustJump() ? "A capture is forced." : "";
    }

    private static Look look(Piece piece) {
        if (piece == Piece.NONE) {
            return Look.EMPTY;
        }
        int seat = piece.belongsTo(Side.FIRST) ? 0 : 1;
        return piece.isKing() ? Look.piece(seat, "king").withText("K") : Look.piece(seat, "man");
    }

    /** The piece, and then each square on which it lands. */
    private static Clicks clicks(Checkers game, Move move) {
        if (!move.isJump()) {
            return Clicks.on(move.from(), move.to());
        }
        List<GridPosition> path = new ArrayList<>(List.of(move.from()));
        for (GridPosition over : move.captured()) {
            GridPosition at = path.get(path.size() - 1);
            path.add(over.plus(over.x() - at.x(), over.y() - at.y()));
        }
        return Clicks.on(path);
    }
}
