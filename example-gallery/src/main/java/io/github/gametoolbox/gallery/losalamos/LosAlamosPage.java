package io.github.gametoolbox.gallery.losalamos;

import io.github.gametoolbox.gallery.losalamos.LosAlamos.Move;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.Map;
import java.util.function.Supplier;

/** Los Alamos chess on a web page. */
public final class LosAlamosPage implements Supplier<WebGame<LosAlamos, Move>> {

    private static final Map<Character, String> NAMES =
            Map.of('P', "pawn", 'N', "knight", 'R', "rook", 'Q', "queen", 'K', "king");

    @Override
    public WebGame<LosAlamos, Move> get() {
        return WebGame.of("toolbox-los-alamos", LosAlamos.START, LosAlamosPage::scene, LosAlamosPage::clicks)
                .withTitle("Los Alamos Chess")
                .withRules("Chess on a small board, without bishops, castling or double steps. Mate the king.")
                .withSeat("White", 0xfaf6ec)
                .withSeat("Black", 0x26242b)
                .withLearner(Training.LEARNER, Training.RESOURCE);
    }

    private static Scene scene(LosAlamos game) {
        boolean isInCheck = game.isInCheck(game.turn());
        String end = game.moves().isEmpty()
                ? isInCheck ? "Checkmate." : "Stalemate."
                : "50 moves without a capture or a pawn’s step.";
        return Scene.of(game.board()
                        .map((piece, x, y) -> look(piece).withGround((x + y) % 2 == 0 ? 0xecd9b4 : 0xb3865d, "")))
                .withBackground(0x5b3d28)
                .withCoordinates()
                .withSeatAtBottom(0)
                .withCaption(game.outcome().isOver() ? end : isInCheck ? "Check!" : "")
                .withRefusal(isInCheck ? "Your king is in check." : "");
    }

    private static Look look(char piece) {
        if (piece == '.') {
            return Look.EMPTY;
        }
        boolean isWhite = Character.isUpperCase(piece);
        return Look.piece(isWhite ? 0 : 1, name(piece))
                .withPicture("io/github/gametoolbox/gallery/losalamos/" + (isWhite ? "white-" : "black-") + name(piece)
                        + ".svg");
    }

    private static String name(char piece) {
        return NAMES.getOrDefault(Character.toUpperCase(piece), "");
    }

    private static Clicks clicks(LosAlamos game, Move move) {
        Clicks clicks = Clicks.on(move.from(), move.to());
        return game.board().get(move.from()) == move.piece() ? clicks : clicks.thenButton(name(move.piece()));
    }
}
