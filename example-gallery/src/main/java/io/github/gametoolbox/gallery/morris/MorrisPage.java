package io.github.gametoolbox.gallery.morris;

import static io.github.gametoolbox.gallery.morris.Morris.LINES;
import static io.github.gametoolbox.gallery.morris.Morris.POINTS;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.gallery.morris.Morris.Move;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Nine Men's Morris on a web page. */
public final class MorrisPage implements Supplier<WebGame<Morris, Move>> {

    @Override
    public WebGame<Morris, Move> get() {
        return WebGame.of("toolbox-morris", Morris.START, MorrisPage::scene, MorrisPage::clicks)
                .withTitle("Nine Men’s Morris")
                .withRules(
                        "Place your men, then slide them along the lines. Three in a line take an enemy man. With three men you may fly; with two you lose.")
                .withSeat("White", 0xfaf6ec)
                .withSeat("Black", 0x26242b)
                .withLearner(Training.LEARNER, Training.RESOURCE);
    }

    private static Scene scene(Morris game) {
        Scene scene = Scene.blank(7, 7)
                .withBackground(0xe0b878)
                .withPlace(
                        "White’s hand", -0.6, 0.5, 0.55, 6, Look.piece(0, "man").times(game.inHand(Side.FIRST)))
                .withPlace(
                        "Black’s hand", 7.05, 0.5, 0.55, 6, Look.piece(1, "man").times(game.inHand(Side.SECOND)))
                .withCaption(caption(game))
                .withRefusal(game.mustTake() ? "Take an enemy man that is in no mill." : "");
        for (int point = 0; point < POINTS.size(); point++) {
            String name = POINTS.get(point);
            boolean isWhite = (game.men(Side.FIRST) >> point & 1) != 0;
            boolean isBlack = (game.men(Side.SECOND) >> point & 1) != 0;
            Look look = isWhite || isBlack ? Look.piece(isWhite ? 0 : 1, "man") : Look.EMPTY;
            scene = scene.withPlace(name, name.charAt(0) - 'a', '7' - name.charAt(1), look);
        }
        for (int end = 0; end < LINES.size(); end += 3) {
            scene = scene.withLink(LINES.get(end), LINES.get(end + 1)).withLink(LINES.get(end + 1), LINES.get(end + 2));
        }
        return scene;
    }

    private static String caption(Morris game) {
        if (game.outcome().isOver()) {
            return game.outcome().isDraw()
                    ? "Nobody has taken a man for 50 moves."
                    : game.left(game.turn()) < 3 ? "Two men can make no mill." : "The men are blocked.";
        }
        if (game.mustTake()) {
            return "A mill! It takes an enemy man.";
        }
        return game.inHand(game.turn()) > 0
                ? "Place a man."
                : game.left(game.turn()) == 3 ? "Three men may fly." : "Slide a man.";
    }

    private static Clicks clicks(Morris game, Move move) {
        return Clicks.at(IntStream.of(move.from(), move.to())
                .filter(point -> point != Morris.OFF)
                .mapToObj(POINTS::get)
                .toArray(String[]::new));
    }
}
