package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.gallery.breakthrough.Breakthrough.Move;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/** Breakthrough on a web page. */
public final class BreakthroughPage implements Supplier<WebGame<Breakthrough, Move>> {

    @Override
    public WebGame<Breakthrough, Move> get() {
        return WebGame.of(
                        "toolbox-breakthrough",
                        Breakthrough.START,
                        BreakthroughPage::scene,
                        (game, move) -> Clicks.on(move.from(), move.to()))
                .withTitle("Breakthrough")
                .withRules(
                        "Step forwards, straight or diagonally, and capture only diagonally. Reach the far row to win.")
                .withLearner(Training.LEARNER, Learnt.RESOURCE);
    }

    private static Scene scene(Breakthrough game) {
        return Scene.of(game.board()
                        .map((pawn, x, y) ->
                                pawn == Pawn.NONE ? Look.EMPTY : Look.piece(pawn == Pawn.WHITE ? 0 : 1, "pawn")))
                .withSeatAtBottom(0);
    }
}
