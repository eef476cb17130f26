package io.github.gametoolbox.gallery.pig;

import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.News;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.util.function.Supplier;

/** Pig on a web page. Solving it takes too long for a visitor, so the computer plays by rules of thumb. */
public final class PigPage implements Supplier<WebGame<Pig, Pig.Move>> {
    @Override
    public WebGame<Pig, Pig.Move> get() {
        return WebGame.tabletop(
                        "toolbox-pig",
                        Pig.to(100),
                        PigPage::scene,
                        (pig, move) -> Clicks.button(move == Pig.Move.ROLL ? "Roll" : "Hold"))
                .withTitle("Pig")
                .withRules(
                        "Roll as often as you dare, and hold to bank the pips. A one loses what is at stake. 100 points win.")
                .withNews(PigPage::news)
                .withLevel("easy", seed -> pig -> rollIf(pig.atStake() < 8))
                .withLevel("medium", seed -> pig -> rollIf(pig.atStake() < 20))
                .withLevel("hard", seed -> PigPage::keepPace);
    }

    /** Risks more when it is behind, and goes for the goal once either side is near it. */
    private static Pig.Move keepPace(Pig pig) {
        return rollIf(Math.max(pig.own(), pig.other()) > 70 || pig.atStake() < 21 + (pig.other() - pig.own()) / 8);
    }

    private static Pig.Move rollIf(boolean dares) {
        return dares ? Pig.Move.ROLL : Pig.Move.HOLD;
    }

    /** Each seat's bank, with the person's at the bottom, and between them what is at stake. */
    private static Scene scene(Pig pig) {
        boolean isOver = pig.turn().isOver();
        Scene scene = Scene.blank(5, 5)
                .withSeatAtBottom(0)
                .withPlace(
                        "at stake",
                        1.5,
                        1.5,
                        2,
                        2,
                        Look.block("").withText("+" + pig.atStake()).times(isOver ? 0 : 1));
        for (int seat = 0; seat < 2; seat++) {
            int bank = seat != pig.seat() ? pig.other() : isOver ? pig.own() + pig.atStake() : pig.own();
            scene = scene.withPlace(
                    "bank " + (seat + 1),
                    0,
                    seat == 0 ? 3.9 : 0.1,
                    5,
                    1,
                    Look.nameTag(seat).withText("" + bank));
        }
        return scene;
    }

    private static News news(Pig before, Pig.Move move, Pig after) {
        return switch (move) {
            case ROLL -> News.NONE;
            case HOLD -> News.by(before.seat(), "banked " + before.atStake());
            case ONE -> News.by(before.seat(), "rolled a 1, and lost " + before.atStake());
            default -> News.by(before.seat(), "rolled a " + Pig.pips(move));
        };
    }
}
