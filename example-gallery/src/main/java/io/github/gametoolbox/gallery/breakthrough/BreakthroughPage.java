package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.gallery.breakthrough.Breakthrough.Move;
import io.github.gametoolbox.learn.Model;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/** Breakthrough on a web page. The model travels in the script. */
public final class BreakthroughPage implements Supplier<WebGame<Breakthrough, Move>> {
    private final Model<Breakthrough> model = Learnt.model();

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
                .withResource(Learnt.RESOURCE)
                .withLevel("easy", seed -> Player.of(engine(seed), Limits.nodes(100)))
                .withLevel("medium", seed -> Player.of(engine(seed), Limits.nodes(2_000)))
                .withLevel("hard", seed -> Player.of(engine(seed), Limits.nodes(50_000)))
                .withScores((game, limits) -> engine(0).analyze(game, limits));
    }

    private Minimax<Breakthrough, Move> engine(long seed) {
        return Minimax.builder(Model.heuristics(model)).seed(seed).build();
    }

    private static Scene scene(Breakthrough game) {
        return Scene.of(game.board()
                        .map((pawn, x, y) ->
                                pawn == Pawn.NONE ? Look.EMPTY : Look.piece(pawn == Pawn.WHITE ? 0 : 1, "pawn")))
                .withSeatAtBottom(0);
    }
}
