package io.github.gametoolbox.gallery.pig;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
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
                .withRolls(face -> "Rolled a " + Pig.pips(face))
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

    /** A column for each seat: its bank, and below it what it has at stake. */
    private static Scene scene(Pig pig) {
        return Scene.of(Grid2D.generate(2, 2, (seat, row) -> look(pig, seat, row)))
                .withCaption("At stake: " + pig.atStake());
    }

    private static Look look(Pig pig, int seat, int row) {
        boolean hasDie = seat == pig.seat();
        if (row == 0) {
            return Look.piece(seat, "bank").withText(String.valueOf(hasDie ? pig.own() : pig.other()));
        }
        return hasDie ? Look.block("at stake").withText("+" + pig.atStake()) : Look.EMPTY;
    }
}
