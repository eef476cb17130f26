package io.github.gametoolbox.gallery.reversi;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.News;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/** Reversi on a web page. */
public final class ReversiPage implements Supplier<WebGame<Reversi, Integer>> {
    @Override
    public WebGame<Reversi, Integer> get() {
        return WebGame.of("toolbox-reversi", Reversi.START, ReversiPage::scene, ReversiPage::clicks)
                .withTitle("Reversi")
                .withRules("Trap a line of discs between two of yours to flip it. Whoever has more at the end wins.")
                .withSeat("Black", 0x1d1c22)
                .withSeat("White", 0xfaf6ec)
                .withNews((game, cell, after) -> cell == Reversi.PASS
                        ? News.by(game.turn() == Side.FIRST ? 0 : 1, "had no move, and passed")
                        : News.NONE)
                .withLevel("easy", seed -> computer(seed, 100))
                .withLevel("medium", seed -> computer(seed, 2_000))
                .withLevel("hard", seed -> computer(seed, 200_000))
                .withScores(Minimax.builder(new ReversiHeuristics()).build()::analyze);
    }

    private static Player<Reversi, Integer> computer(long seed, int nodes) {
        return Player.of(Minimax.builder(new ReversiHeuristics()).seed(seed).build(), Limits.nodes(nodes));
    }

    private static Scene scene(Reversi game) {
        return Scene.of(Grid2D.generate(8, 8, (x, y) -> look(game, 1L << (8 * y + x))))
                .withBackground(0x23834f)
                .withCaption(
                        game.outcome().isOver()
                                ? "Neither side can move."
                                : game.moves().contains(Reversi.PASS) ? "No disc can be flipped: pass." : "")
                .withRefusal("A move must flip at least one disc.")
                .withPoints(Long.bitCount(game.discs(Side.FIRST)), Long.bitCount(game.discs(Side.SECOND)));
    }

    private static Look look(Reversi game, long cell) {
        return (game.empty() & cell) != 0
                ? Look.EMPTY
                : Look.piece((game.discs(Side.FIRST) & cell) != 0 ? 0 : 1, "disc");
    }

    private static Clicks clicks(Reversi game, int cell) {
        return cell == Reversi.PASS ? Clicks.button("Pass") : Clicks.on(new GridPosition(cell % 8, cell / 8));
    }
}
